if GAME
script_tests += \
	tests/terminal/kills.sh \
	tests/terminal/playing.sh \
	tests/terminal/saves.sh \
	tests/terminal/signals.sh
endif

EXTRA_DIST += \
	tests/terminal/draw_capture.py \
	tests/terminal/launch.sh \
	tests/terminal/pane.sh \
	tests/terminal/screenshot.sh \
	tests/terminal/skirmish.play

screenshot: dangerclose$(EXEEXT) tests/bench/busiest$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) bash '$(srcdir)/tests/terminal/screenshot.sh' '$(srcdir)/docs/screenshot.png'

.PHONY: screenshot
