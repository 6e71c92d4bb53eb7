if GAME
script_tests += \
	tests/terminal/kills.sh \
	tests/terminal/playing.sh \
	tests/terminal/saves.sh \
	tests/terminal/signals.sh
endif

EXTRA_DIST += \
	tests/terminal/launch.sh \
	tests/terminal/pane.sh \
	tests/terminal/skirmish.play
