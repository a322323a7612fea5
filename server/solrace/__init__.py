"""Solitaire Race."""
