"""One small kit of controls for every scene. Each works by mouse and by keyboard."""
