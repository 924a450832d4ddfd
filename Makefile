# QGIS=system or QGIS=conda picks the build; see tools/with-qgis.
WITH_QGIS = tools/with-qgis
DEV = $(WITH_QGIS) --dev

.PHONY: demo test lint zip bench bench-full experiment snapshot generated

demo:
	$(WITH_QGIS) python tools/demo.py build/demo

test:
	$(DEV) python -m pytest -n 2 --dist worksteal $(TESTS)

lint:
	$(DEV) tools/lint

zip:
	python3 tools/package.py dist

bench:
	$(DEV) python tools/bench/run.py $(ONLY)

bench-full:
	$(DEV) python tools/bench/run.py --full $(ONLY)

# Compare two snapshots with: python tools/snapshot.py compare A B
SNAPSHOT ?= build/snapshot
snapshot:
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/snapshot.py save $(SNAPSHOT) $(if $(ONLY),--only $(ONLY))

experiment:
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/real_maps.py --plot docs/images/real-maps.png
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/simulated_maps.py --plot docs/images/known-truth.png
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/zonal_means.py
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/validation_coverage.py
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/infill_gain.py
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/map_accuracy.py
	OPENBLAS_NUM_THREADS=1 $(DEV) python tools/experiment/forward_selection.py

# The algorithm reference and the translations, after any change to user-facing text.
generated:
	$(DEV) python tools/make_reference.py
	$(DEV) python tools/translations.py
