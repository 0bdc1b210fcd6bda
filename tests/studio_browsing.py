"""Works the studio's page as a person would."""

from dataclasses import replace

from serving import HASTY, KEY, Server

from linework.web.server.processes import Processes
from linework.web.studio import LONGEST_MESSAGE, add_studio

ON_MAP = """([x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(document.querySelector(".canvas > svg").getScreenCTM());
  return [spot.x, spot.y];
}"""


def studio_server(menu, folder, port=0):
    server = Server(menu, Processes(), limits=replace(HASTY, host_message_bytes=LONGEST_MESSAGE), port=port)
    add_studio(server.lobby, folder, "london")
    server.link = f"{server.address}#/studio?key={KEY}"
    return server


class Maker:
    def __init__(self, person, link):
        self.person, self.page = person, person.page
        self.page.goto(link)

    def begin(self, way, name, **selections):
        self.page.get_by_role("button", name=way).click()
        for label, choice in selections.items():
            self.page.get_by_label(label.replace("_", " ")).select_option(label=choice)
        self.page.get_by_role("textbox", name="Name").fill(name)
        self.person.press("Start")
        self.page.wait_for_selector(".editing")
        self.wait()

    def wait(self):
        """Until every change has been saved and checked."""
        self.page.wait_for_function("() => document.querySelector('.findings[aria-busy=false]')")

    def drag(self, *spots):
        """In the map's own steps. One spot is a tap."""
        first, *others = (self.page.evaluate(ON_MAP, spot) for spot in spots)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for spot in others:
            self.page.mouse.move(*spot, steps=3)
        self.page.mouse.up()

    def use(self, tool, brush=None):
        self.page.get_by_role("toolbar").get_by_role("button", name=tool).click()
        if brush:
            self.page.locator(".choices").get_by_role("button", name=brush).first.click()

    def build(self, sort, *words, name=None):
        """Builds a rule and adds it. `words` are as for `pick`."""
        self.page.get_by_role("region", name="Add a rule").get_by_role("button", name=sort, exact=True).click()
        self.pick(*words)
        if name:
            self.page.locator(".builder").get_by_label("Name").fill(name)
        self.person.press("Add it")
        self.page.locator(".builder").wait_for(state="detached")
        self.wait()

    def pick(self, *words):
        """Each is a word on offer, a number for the sentence's last one, or "+that" for the last such ending."""
        for word in words:
            builder = self.page.locator(".builder[aria-busy=false]")
            if word.isdecimal():
                builder.locator("input.figure").last.fill(word)
                builder.locator("input.figure").last.blur()
            elif word.startswith("+"):
                builder.locator(".more", has_text=word[1:]).last.click()
            else:
                builder.locator(".offered").get_by_role("button", name=word, exact=True).click()
        self.page.locator(".builder[aria-busy=false]").wait_for()

    def tab(self, name):
        self.page.locator(".beside > .segments").get_by_role("button", name=name).click()

    def play(self, moves):
        """Makes the first move of the list, in the game beside the editor."""
        game = self.page.frame_locator("iframe")
        for _ in range(moves):
            game.locator(".dock.asked:not([aria-busy=true])").wait_for()
            game.locator("h1").focus()
            for key in ("m", "Enter", "Enter"):
                self.page.keyboard.press(key)
