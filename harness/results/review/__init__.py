"""What people decide about cases, and what to ask them first. docs/review.md is the manual."""
