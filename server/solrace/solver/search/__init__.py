"""Searches that see every card: can a position be won, and which move lost a game?"""
