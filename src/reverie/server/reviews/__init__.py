"""Reviews of finished games and uploaded records. docs/researcher/protocol.md has the routes."""

from reverie.server.reviews.routes import router
from reverie.server.reviews.shelf import SCHEMA, forget_uploads

__all__ = ["SCHEMA", "forget_uploads", "router"]
