"""The score pad for games with real cards. The scores themselves stay in the browser."""
