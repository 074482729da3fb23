"""The product without a transport. It starts no thread or process: its host gives it a database and a job runner."""
