#pragma once

#include "editor/workspace.h"
#include "jobs/batch_review.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QSlider;

namespace sfumato {

class ReviewView;

/// A contact sheet of a batch that finds what to hide, before anything is written. A picture with a warning is left out
/// until the user ticks it.
class ReviewDialog : public QDialog {
    Q_OBJECT
public:
    ReviewDialog(QWidget& window, Workspace& workspace, QList<ReviewedItem> items);

    /// The ticked pictures, with their corrections.
    [[nodiscard]] QList<BatchItem> approved() const;

private:
    struct Opened;

    void showRow(int row);
    void showCount();
    void choose(int row);
    void correct(const Stack& stack);
    void renderChosen();

    Engine& m_engine;
    QList<ReviewedItem> m_items;
    QListWidget* m_sheet;
    ReviewView* m_view;
    QSlider* m_frames;
    QLabel* m_remarks;
    QPushButton* m_export;
    std::shared_ptr<Opened> m_opened; ///< The chosen picture, which only tasks of the lane touch.
    TaskLane m_rendering;
};

} // namespace sfumato
