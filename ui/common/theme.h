#pragma once

namespace sfumato {

enum class Theme { System, Light, Dark };

/// Sets the style, palette and style sheet of the whole application. Widgets take their colours from the palette:
/// Dark surrounds the picture, Mid draws lines, and PlaceholderText is for quiet text.
void applyTheme(Theme theme);

} // namespace sfumato
