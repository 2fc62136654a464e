"""What people and CI systems read: terminal, HTML, Markdown, JUnit."""
