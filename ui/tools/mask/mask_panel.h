#pragma once

#include "editor/masks/mask_editor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sfumato {

class ParameterForm;

/// Lists the shapes of the selected step's mask, with the numbers of the selected one.
class MaskPanel : public QWidget {
    Q_OBJECT
public:
    /// `additions` fill the Add menu, and each of `edits` gets a button.
    MaskPanel(MaskEditor& editor, const QList<QAction*>& additions, const QList<QAction*>& edits);

signals:
    /// The user chose or changed a shape here, and will want to see it.
    void shapePicked();

private:
    void refresh();
    ParameterForm& formFor(const ShapeType& type);
    void editShape(const ShapeType& type, const Parameter& row, const ParameterValue& value, Gesture gesture);

    MaskEditor& m_editor;
    QLabel* m_emptyHint;
    QListWidget* m_list;
    std::map<const ShapeType*, ParameterForm*> m_forms;
    Gesture m_gesture = Gesture::None;
    ShapeId m_changing; ///< By that gesture.
};

} // namespace sfumato
