"""From the bytes of rule files to a validated `Rules`: parse, conform, merge, check."""
