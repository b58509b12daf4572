"""The service: `/interpret` over HTTP, and a live listener over a WebSocket."""
