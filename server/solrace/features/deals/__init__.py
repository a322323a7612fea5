"""The stock of proven deals."""
