"""The modes. Each is one package."""
