"""Released names of the service and the store that the product no longer uses, as thin adapters."""

from solrace.store.link import RedisLink


class Link(RedisLink):
    script = RedisLink.lua
    urgent_script = RedisLink.urgent_lua
