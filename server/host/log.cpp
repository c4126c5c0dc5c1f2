#include "server/host/log.h"

#include "engine/core/text.h"

namespace rb::server {

Log::Log(Sink sink)
    : sink_([lines = std::move(sink)](const Record& record) {
        lines(record.level, record.message);
      }) {}

Log Log::of_records(RecordSink sink) {
  Log log;
  log.sink_ = std::move(sink);
  return log;
}

void Log::write(Record record) const {
  record.message = clean_text(record.message);
  for (auto& [name, value] : record.fields) value = clean_text(value);
  sink_(record);
}

}  // namespace rb::server
