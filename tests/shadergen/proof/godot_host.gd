# Gives source.png to the exported script, and saves what it has drawn after a single frame.
extends SceneTree


func _initialize() -> void:
	var image := Image.new()
	image.load(ProjectSettings.globalize_path("res://source.png"))
	var source := ImageTexture.new()
	source.create_from_image(image)
	var blur = load("res://exported.gd").new()
	blur.source = source
	if "--without-floats" in OS.get_cmdline_args():
		blur._has_floats = false
		source.flags = Texture.FLAG_FILTER # Clamped, as Godot 4's shader asks.
	root.add_child(blur)
	VisualServer.connect("frame_post_draw", self, "_save", [blur], CONNECT_ONESHOT)


func _save(blur: TextureRect) -> void:
	blur.texture.get_data().save_png("res://result.png")
	quit()
