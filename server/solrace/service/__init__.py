"""Everything that knows sockets: connections, fan-out, timers, HTTP and limits."""
