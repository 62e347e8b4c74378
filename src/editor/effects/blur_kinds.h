#pragma once

#include "engine/engine.h"
#include "recipe/step.h"

namespace sfumato {

/// The filters between which a step can change.
QList<const Filter*> blurKinds();

/// The step as another kind of blur of about the same strength. It keeps its mask, its opacity, and whatever else the
/// two kinds have in common.
Step asKind(Step step, const Filter& kind, QSize source);

Arguments withValuesOf(Arguments arguments, const FilterLook& look);
/// What the filter makes of one point of light. Blocks; throws Cancelled.
QImage lookPicture(Engine& engine, const Filter& filter, const FilterLook& look, const Progress& progress);

} // namespace sfumato
