"""The page, and the JSON API that it uses. Nothing is stored."""
