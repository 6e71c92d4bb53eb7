# For breakwater.play.

campaign: {nerve: 2}
