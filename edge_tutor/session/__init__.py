"""One child's lesson: the turn, turn-taking, playback and thinking ahead."""
