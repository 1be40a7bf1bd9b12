"""A dict that caches what is derived from it, and drops that cache at any write."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def _invalidating(write: Callable[..., Any]) -> Any:
    def method(self: "CachingDict[Any]", /, *args: object, **named: object) -> object:
        self.cache.clear()
        return write(self, *args, **named)

    return method


class CachingDict(dict[str, T]):
    def __init__(self, entries: Mapping[str, T]) -> None:
        super().__init__(entries)
        self.cache: dict[Hashable, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts with a cache of its own."""
        return CachingDict, (dict(self),)

    __setitem__ = _invalidating(dict.__setitem__)
    __delitem__ = _invalidating(dict.__delitem__)
    __ior__ = _invalidating(dict.__ior__)
    clear = _invalidating(dict.clear)
    pop = _invalidating(dict.pop)
    popitem = _invalidating(dict.popitem)
    setdefault = _invalidating(dict.setdefault)
    update = _invalidating(dict.update)


def cached(source: Mapping[str, object], key: Hashable, derive: Callable[[], T]) -> T:
    """What `derive` makes of `source`. A plain dict cannot tell when it changes, so it caches nothing."""
    cache: dict[Hashable, T] = getattr(source, "cache", {})
    if key not in cache:
        cache[key] = derive()
    return cache[key]
