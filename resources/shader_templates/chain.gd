func _ready() -> void:
	rebuild()


# Call this after changing a setting, the source or its size. What the source shows is followed without it.
func rebuild() -> void:
	for viewport in _viewports:
		viewport.queue_free()
	_viewports.clear()
	texture = source
	if source == null:
		return
	var full: Vector2 = source.get_size()
	if _has_floats:
		_add_pass(Pass.UNPACK, full, {})
	_blur(full)
	if _has_floats:
		_add_pass(Pass.REPACK, full, {})


@INCLUDE schedule.gd@


# Godot leaves out a viewport of less than two pixels a side.
func _drawable(extent: Vector2) -> Vector2:
	return Vector2(max(ceil(extent.x), 2.0), max(ceil(extent.y), 2.0))


# Draws the result so far through one pass of the shader. Viewports render in the order in which they were added.
func _add_pass(blur_pass: int, extent: Vector2, settings: Dictionary) -> void:
	var paint := ShaderMaterial.new()
	paint.shader = SHADER
	paint.@SET_UNIFORM@("source", texture)
	paint.@SET_UNIFORM@("texel", Vector2.ONE / texture.get_size())
	paint.@SET_UNIFORM@("blur_pass", blur_pass)
	paint.@SET_UNIFORM@("linear_light", linear_light)
	paint.@SET_UNIFORM@("stays_packed", not _has_floats)
	for key in settings:
		paint.@SET_UNIFORM@(key, settings[key])
	_viewports.append(_add_viewport(paint, extent, _has_floats and blur_pass != Pass.REPACK))
	texture = _viewports.back().get_texture()
