# @SUMMARY@
# For Godot 4.2 and later, with Forward+ or Mobile. Attach this script to a TextureRect and set Source to any texture,
# which may be that of a SubViewport. Keep sfumato_@LOWER_NAME@.gdshader in the same folder.
extends TextureRect

enum Pass { REPACK = -2, UNPACK, @GODOT_PASSES@ }

const SHADER = preload("sfumato_@LOWER_NAME@.gdshader")

@export var source: Texture2D
@export var linear_light := @LINEAR_LIGHT@
@INCLUDE settings.gd@

var _viewports := []
var _has_floats := _renderer_has_floats()


@INCLUDE chain.gd@


# Before 4.6, Mobile's HDR viewports have ten bits of colour and only two of alpha, so ordinary ones are used there.
static func _renderer_has_floats() -> bool:
	var method: String = ProjectSettings.get_setting_with_override("rendering/renderer/rendering_method")
	if RenderingServer.has_method("get_current_rendering_method"): # From 4.4, and it knows of fallbacks.
		method = RenderingServer.call("get_current_rendering_method")
	var version: int = Engine.get_version_info()["hex"]
	return method == "forward_plus" or (method == "mobile" and version >= 0x040600)


# With half floats, nothing is rounded to 8 bits between passes.
func _add_viewport(paint: ShaderMaterial, extent: Vector2, holds_floats: bool) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(extent)
	viewport.disable_3d = true
	viewport.transparent_bg = true
	viewport.use_hdr_2d = holds_floats
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var cover := ColorRect.new()
	cover.size = extent
	cover.material = paint
	viewport.add_child(cover)
	add_child(viewport)
	return viewport
