"""Tables: opening, joining and leaving them, and clients' connections to them."""
