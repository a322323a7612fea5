"""This server's copies of rooms: keeping them fresh, telling their people, and meeting their deadlines."""
