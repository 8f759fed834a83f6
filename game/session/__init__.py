"""Games being played, and the seats that people, bots and programs play them through."""
