#pragma once

#include "recipe/hidden_words.h"

class QWidget;

namespace sfumato {

// Each returns at once, and calls back only if the user goes ahead and while `context` lives.

/// Asks which words to hide, and gives their patterns: none for all text.
void askForWordsToHide(QWidget& window, QObject& context, const std::function<void(const QStringList&)>& chosen);

/// Asks for the words of each rule that was saved without them, if there is any.
void askForLackingWords(QWidget& window, QObject& context, const Recipe& look,
                        const std::function<void(const Recipe&)>& completed);

/// Before a recipe is written to a file for other uses: says that its words are left out, and offers to keep them.
/// Nothing is asked if it has none.
void askWhetherToKeepWords(QWidget& window, QObject& context, const Recipe& recipe,
                           const std::function<void(Words)>& chosen);

} // namespace sfumato
