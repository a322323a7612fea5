"""Sockets: frames in and out, keepalive, limits and addresses. It knows no rooms."""
