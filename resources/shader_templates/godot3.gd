# @SUMMARY@
# For Godot 3.2 and later, with GLES3. Attach this script to a TextureRect and set Source to any texture, which may be
# that of a Viewport. Keep sfumato_@LOWER_NAME@.shader in the same folder.
extends TextureRect

enum Pass { REPACK = -2, UNPACK, @GODOT_PASSES@ }

const SHADER = preload("sfumato_@LOWER_NAME@.shader")

export var source: Texture
export var linear_light := @LINEAR_LIGHT@
@INCLUDE settings3.gd@

var _viewports := []
var _has_floats := true


@INCLUDE chain.gd@


# Passes but the last hold half floats, so that nothing is rounded to 8 bits between them. Only 3D viewports have those.
func _add_viewport(paint: ShaderMaterial, extent: Vector2, holds_floats: bool) -> Viewport:
	var viewport := Viewport.new()
	viewport.transparent_bg = true # First, or the texture is made with two bits of alpha.
	viewport.size = extent
	viewport.usage = Viewport.USAGE_3D_NO_EFFECTS if holds_floats else Viewport.USAGE_2D
	viewport.hdr = holds_floats
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	var cover := ColorRect.new()
	cover.rect_size = extent
	cover.material = paint
	viewport.add_child(cover)
	add_child(viewport)
	viewport.get_texture().flags = Texture.FLAG_FILTER
	return viewport
