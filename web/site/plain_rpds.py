"""The three collections that jsonschema takes from rpds-py, in plain Python. A published studio has this as `rpds`.

rpds-py is compiled code, of which a copy for the browser would have to be fetched whenever a site is published.
No method changes a collection: each gives a changed copy. They hold a few dozen entries, so copying costs nothing.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class HashTrieMap(Mapping[K, V]):
    def __init__(self, entries: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._entries: dict[K, V] = dict(entries)

    @classmethod
    def convert(cls, entries: Mapping[K, V]) -> "HashTrieMap[K, V]":
        return entries if isinstance(entries, cls) else cls(entries)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def insert(self, key: K, value: V) -> "HashTrieMap[K, V]":
        return self.update({key: value})

    def remove(self, key: K) -> "HashTrieMap[K, V]":
        del (rest := HashTrieMap(self._entries))._entries[key]
        return rest

    def update(self, entries: Mapping[K, V]) -> "HashTrieMap[K, V]":
        return HashTrieMap(self._entries | dict(entries))


class HashTrieSet(frozenset[K]):
    def insert(self, member: K) -> "HashTrieSet[K]":
        return self.update([member])

    def update(self, members: Iterable[K]) -> "HashTrieSet[K]":
        return HashTrieSet(self.union(members))


class List(tuple[K, ...], Generic[K]):
    def push_front(self, item: K) -> "List[K]":
        return List((item, *self))
