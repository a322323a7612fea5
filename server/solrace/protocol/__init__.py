"""The messages on the websocket. docs/protocol.md explains them."""
