"""Taking all that a person has to another Reverie, as a zip: the export and the import."""
