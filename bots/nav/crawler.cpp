#include "bots/nav/crawler.h"

#include <atomic>
#include <deque>
#include <future>
#include <thread>

#include "bots/nav/crawl/deep_search.h"
#include "bots/nav/crawl/selection.h"
#include "bots/nav/crawl/sweep.h"
#include "bots/nav/crawl/waves.h"

namespace rb::nav {
namespace {

/// Each partial graph covers this many times the nodes of the one before, so that all of them
/// together cost little more than the last.
constexpr int publishing_growth = 3;

}  // namespace

class Crawler::Job {
 public:
  Job(const Terrain& terrain, CrawlOptions options)
      : terrain_(terrain), options_(std::move(options)), observer_(options_) {
    agenda_.emplace_back([this] { return lay_out(); });
  }

  bool step() {
    if (!begin_stage()) return false;
    if (next_task_ < stage_.tasks) run_task(next_task_++, *own_worker_);
    return true;
  }

  void run() {
    const int threads =
        options_.threads > 0 ? options_.threads : int(std::thread::hardware_concurrency());
    const auto work = [this](Worker& worker) {
      for (int task = next_task_++; task < stage_.tasks && !stopped(); task = next_task_++) {
        run_task(task, worker);
      }
    };
    while (begin_stage()) {
      std::vector<std::future<void>> others;
      for (int i = 1; i < std::min(threads, stage_.tasks); ++i) {
        others.push_back(std::async(std::launch::async, [&] {
          Worker worker(*crawl_map_, observer_);
          work(worker);
        }));
      }
      work(*own_worker_);
      for (std::future<void>& other : others) other.get();
    }
  }

  Crawl result() const { return {graph_, trials_, ticks_}; }

 private:
  /// A step of the crawl. Its tasks may run in any order and at the same time, so each reads only
  /// what earlier stages made, and writes only its own result.
  struct Stage {
    int tasks = 0;
    std::function<void(int, Worker&)> run;
    CrawlProgress progress;  ///< Before its first task. It is not reported if it has no name.
  };

  bool stopped() const { return options_.stop.stop_requested(); }

  /// Moves on to the next stage if this one is done. Returns false when the crawl is over.
  bool begin_stage() {
    if (stopped()) return false;
    if (next_task_ < stage_.tasks) return true;
    if (agenda_.empty()) return false;
    const std::function<Stage()> prepare = std::move(agenda_.front());
    agenda_.pop_front();
    stage_ = prepare();
    next_task_ = 0;
    return true;
  }

  void run_task(int task, Worker& worker) {
    stage_.run(task, worker);
    const Worker::Counts counts = worker.end_task();
    trials_ += counts.trials;
    ticks_ += counts.ticks;
    if (!stage_.progress.stage.empty()) observer_.count_task(stage_.progress);
  }

  Stage lay_out() {
    crawl_map_.emplace(terrain_, std::make_shared<const Floors>(terrain_));
    own_worker_.emplace(*crawl_map_, observer_);
    store_.emplace(*crawl_map_);
    waves_ = waves_of(*crawl_map_);
    for (const Wave& wave : waves_) {
      agenda_.emplace_back([this, &wave] { return sweep(wave); });
      for (int pass = 0; pass < selection_passes; ++pass) {
        agenda_.emplace_back([this, pass] { return select(pass); });
      }
      sections_ += int(wave.size());
    }
    agenda_.emplace_back([this] { return begin_deep_search(); });
    return {};
  }

  /// Gives out what has been found so far, if the map is big and enough of it is new.
  void publish() {
    if (!options_.on_partial_graph || waves_.size() < 2 || published_ == swept_) return;
    if (swept_ < publishing_growth * published_) return;
    options_.on_partial_graph(std::make_shared<const Graph>(store_->partial_graph()));
    published_ = swept_;
  }

  void store_selected() {
    for (EdgeSelector& selector : selectors_) store_->add(selector.take());
  }

  Stage sweep(const Wave& wave) {
    store_selected();
    publish();
    selectors_.assign(wave.size(), EdgeSelector(*crawl_map_, *store_));
    const CrawlProgress progress{"trying moves", swept_, sections_};
    swept_ += int(wave.size());
    const auto task = [this, &wave](int i, Worker& worker) {
      selectors_[i].set_candidates(sweep_section(wave[i], *crawl_map_, worker));
    };
    return {int(wave.size()), task, progress};
  }

  Stage select(int pass) {
    store_selected();
    return {int(selectors_.size()),
            [this, pass](int i, Worker& worker) { selectors_[i].run_pass(pass, worker); }};
  }

  Stage begin_deep_search() {
    store_selected();
    selectors_.clear();
    deep_search_.emplace(*crawl_map_, *store_);
    return search_deeper();
  }

  Stage search_deeper() {
    const int searches = deep_search_->next_round();
    if (searches == 0) {
      graph_ = std::make_shared<const Graph>(store_->final_graph());
      return {};
    }
    agenda_.emplace_back([this] { return search_deeper(); });
    return {searches,
            [this](int i, Worker& worker) { deep_search_->run(i, worker); },
            {"searching deeper", 0, searches}};
  }

  const Terrain& terrain_;
  const CrawlOptions options_;
  CrawlObserver observer_;
  std::optional<CrawlMap> crawl_map_;
  std::optional<Worker> own_worker_;
  std::optional<EdgeStore> store_;
  std::vector<Wave> waves_;
  std::vector<EdgeSelector> selectors_;  ///< One for each section of the present wave.
  std::optional<DeepSearch> deep_search_;
  std::shared_ptr<const Graph> graph_;

  /// Each does the work between two stages, on one thread, and returns the next stage.
  std::deque<std::function<Stage()>> agenda_;
  Stage stage_;
  std::atomic<int> next_task_ = 0;
  int sections_ = 0;
  int swept_ = 0;       ///< Sections.
  int published_ = -1;  ///< The `swept_` of the last partial graph.
  std::atomic<std::int64_t> trials_ = 0;
  std::atomic<std::int64_t> ticks_ = 0;
};

Crawler::Crawler(const Terrain& terrain, CrawlOptions options)
    : job_(std::make_unique<Job>(terrain, std::move(options))) {}
Crawler::~Crawler() = default;

bool Crawler::step() { return job_->step(); }
void Crawler::run() { job_->run(); }
Crawl Crawler::result() const { return job_->result(); }

Crawl crawl(const Terrain& terrain, const CrawlOptions& options) {
  Crawler crawler(terrain, options);
  crawler.run();
  return crawler.result();
}

}  // namespace rb::nav
