"""What only the static edition has to get right. The other browser tests run against it too."""
