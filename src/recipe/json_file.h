#pragma once

#include "core/frame_range.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QSize>
#include <QStringList>

namespace sfumato {

/// Of stack files and project manifests, which share their schema. migration.h brings older ones up to date.
constexpr int formatVersion = 3;

/// `content` as text, with the keys "format" and "version" added. Throws an Error past the size limit, so that nothing
/// is written that could not be read.
QByteArray writeJsonFile(QJsonObject content, const QString& format);

/// Checks size, syntax, "format" and "version", and returns the other keys as the current version would have them.
/// Throws an Error that names the cause.
QJsonObject readJsonFile(const QByteArray& bytes, const QString& format);

// These throw an Error that names `what` unless the value is of the kind asked for.

/// An object may hold no key but those in `known`, so that nothing is dropped unnoticed.
QJsonObject expectObject(const QJsonValue& value, const QString& what, const QStringList& known);
QJsonArray expectArray(const QJsonValue& value, const QString& what);
QString expectString(const QJsonValue& value, const QString& what);
/// In lower case and without spaces around it, however it was typed.
QString expectName(const QJsonValue& value, const QString& what);
double expectNumber(const QJsonValue& value, const QString& what, double minimum, double maximum);
int expectInteger(const QJsonValue& value, const QString& what, int minimum, int maximum);
/// A missing value gives `fallback`.
bool expectToggle(const QJsonValue& value, const QString& what, bool fallback);

/// The keys "width" and "height", within the limit for a picture's side.
QJsonObject sizeToJson(QSize size);
QSize sizeFromJson(const QJsonObject& json);

/// The key "frames" of a step or a shape; all frames without it.
FrameRange framesIn(const QJsonObject& json);

} // namespace sfumato
