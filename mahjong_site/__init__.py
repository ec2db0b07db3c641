"""Settings, URLs and the server. No mahjong in here."""
