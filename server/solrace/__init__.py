"""Solitaire Race."""

from solrace import _moved

_moved.install(__name__, _moved.MOVED)
