"""A Nostr relay on loopback. It prints its address, and runs until its input is closed."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main():
    # Each device that joins sends a burst of messages, for which the usual limit is too low.
    limit = RateLimit(max_reqs=500, notes_per_minute=6000)
    relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


asyncio.run(main())
