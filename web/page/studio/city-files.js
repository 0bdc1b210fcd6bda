// Takes files and whole folders from the author, and sends them to the studio. A file in a folder is named by its path.

import { Refusal } from "../connection.js";

const PIECE = 1_200_000;
/** The server closes a connection that sends more than twenty messages a second. */
const BETWEEN_PIECES = 60;
const MOST_FILES = 2000;

/** The attributes of a place that takes files and folders. @param {(files: File[]) => unknown} take */
export function onDrop(take) {
  return {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    async ondrop(/** @type {DragEvent} */ event) {
      event.preventDefault();
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
      const files = [];
      for (const { entry, file } of dropped) {
        if (!entry?.isDirectory) files.push(...(file ? [file] : []));
        else for await (const inner of filesIn(entry)) refuseTooMany(files.push(inner));
      }
      if (dropped.length && !files.length) throw new Refusal("That folder has no files.");
      if (files.length) await take(files);
    },
  };
}

/** @param {FileSystemEntry} entry @returns {AsyncGenerator<File>} */
async function* filesIn(entry) {
  if (entry.isFile) {
    const file = await asked((got, failed) => /** @type {FileSystemFileEntry} */ (entry).file(got, failed));
    yield new File([file], entry.fullPath.slice(1));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const more = () => asked((got, failed) => reader.readEntries(got, failed));
  for (let batch = await more(); batch.length; batch = await more()) {
    for (const inner of batch) if (!isHidden(inner.name)) yield* filesIn(inner);
  }
}

/** @param {(got: (value: any) => void, failed: () => void) => void} ask @returns {Promise<any>} */
function asked(ask) {
  const refusal = new Refusal("That could not be read. It may have been moved or changed meanwhile.");
  return new Promise((resolve, reject) => ask(resolve, () => reject(refusal)));
}

/** @param {string} path */
const isHidden = (path) => path.includes("/.") || path.startsWith(".");

/** @param {number} count */
function refuseTooMany(count) {
  if (count > MOST_FILES) throw new Refusal(`That is more than ${MOST_FILES} files. Choose the ones that you need.`);
}

/** What a field for files, or for a folder, has been given. It is then ready for more. @param {HTMLInputElement} field */
export function chosenIn(field) {
  const files = [...(field.files ?? [])].map((file) => new File([file], file.webkitRelativePath || file.name));
  field.value = "";
  refuseTooMany(files.length);
  return files.filter(({ name }) => !isHidden(name.slice(name.indexOf("/") + 1)));
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  const reader = new FileReader();
  return asked((got, failed) => {
    reader.onload = () => got(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = failed;
    reader.readAsDataURL(blob);
  });
}

/**
 * These take the place of any that were sent before.
 * @param {import("../app.js").App} app
 * @param {File[]} files
 */
export async function upload(app, files) {
  for (const file of files) {
    for (let start = 0; start < file.size || !start; start += PIECE) {
      const base64 = await base64Of(file.slice(start, start + PIECE));
      await app.ask("studio.upload", { name: file.name, base64, afresh: file === files[0] && !start });
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_PIECES));
    }
  }
}
