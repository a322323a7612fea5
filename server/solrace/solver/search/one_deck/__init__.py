"""The search for Klondike and FreeCell: one deck, built down in alternating colours."""
