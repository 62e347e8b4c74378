#pragma once

#include "recipe/hidden_words.h"

#include <QJsonObject>

#include <functional>

namespace sfumato {

/// Stores a mask's PNG somewhere, and returns the text that stands for it in the JSON.
using PictureWriter = std::function<QString(const QByteArray& png)>;
/// Returns the PNG that such a text stands for, or throws an Error. The text comes from a file: it is never a path.
using PictureReader = std::function<QByteArray(const QString& reference)>;

// Readers throw an Error, never a UsageError, that names the place and the cause but not the file.
// docs/stack-format.md describes the schema.

/// An object with the keys "steps", "marks" and "framing". Each distinct picture is written once, and read once.
QJsonObject recipeToJson(const Recipe& recipe, const PictureWriter& writePicture);
Recipe recipeFromJson(const QJsonObject& json, const PictureReader& readPicture);

/// The content of a stack file, with pictures embedded. It holds the look of a recipe: see lookOf().
QByteArray writeStackFile(const Recipe& recipe, Words words = Words::LeftOut);
Recipe readStackFile(const QByteArray& bytes);

/// Reads a stack file from disk or from the resources. Its errors do name the file.
Recipe loadStackFile(const QString& path);

} // namespace sfumato
