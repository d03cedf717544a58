#pragma once

#include <QString>
#include <QStringList>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Engine text to Qt's and back.
namespace framelens::ui {

QString toQt(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// The parts that are not empty, with a middle dot between them.
QString dotted(QStringList parts);

QString commaList(const std::vector<std::string>& items);

/// A tooltip that wraps and shows `text` as it is, even if it looks like markup.
QString plainTip(const QString& text);

} // namespace framelens::ui
