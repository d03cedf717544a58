#pragma once

class QWidget;

namespace framelens::ui {

class ResourcesModel;

/// Lists every counter with a tick box. The tracks follow each tick at once.
void askForCounters(QWidget& parent, ResourcesModel& model);

} // namespace framelens::ui
