<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en">
<context>
<name>SpatialFolds</name>
<message>
<source>'{algorithm}' cannot be run: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>'{algorithm}' has no raster or vector output. Select an algorithm that writes its predictions to a layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{algorithm}' uses the field '{field_name}', but RESPONSE is '{name}'. Select the same field in both.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{crs}' is not a known CRS. Specify a code such as EPSG:4326.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{field}' possibly contains exclusions of '{name}', but the distance field that would verify them is missing, so the folds could leak test data into training. Build the folds again, or rename '{field}' if it is unrelated to the design.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains '{value}', which could be day-first or month-first. Format dates as 2005-01-31, or use a date field.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains '{value}', which is not a date or number in the format of the other values. Format dates as 2005-01-31, and intervals as 2005-01-31/2005-02-03.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains '{value}', which overlaps every other date, so its fold has an empty training set. Filter out such rows, or make their dates more precise.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains only {level_count} distinct integers. Set KIND to classes if they are class codes, or to numeric if they are measurements.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains text, so it cannot be CONTINUOUS. Remove it from CONTINUOUS.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains {class_count} classes, which exceeds the limit of {max_class_count}. If the response is continuous, set KIND to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains {code} in the prediction area, while its sampled values are between {minimum} and {maximum}. Add this value to MISSING if it denotes NoData, or set MISSING to none if it is valid.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains {code} in {row_count} rows, while its other values are between {minimum} and {maximum}. Add this value to MISSING if it denotes NoData, or set MISSING to none if it is valid.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains {code}, which is probably an undeclared NoData value. Add it to MISSING, or set MISSING to none if it is valid.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' contains {level_count} distinct integers from {minimum} to {maximum}, distributed like class codes. Set KIND to classes if they are class codes, or to numeric if they are measurements.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has SITE values that share a position, so {position_count} positions are in both training and test sets, and its scores are optimistically biased. Build the folds again, unless SPLIT_REPEATS was intended.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has fewer than two folds. Select another field, or remove the layer's filter.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has more than {max_count} distinct values, too many for classes or strata. Reclassify it or, for a continuous map, set KIND to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has no valid cells in the area to be sampled. Check its NoData value, and the extent and CRS of each layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has the same value in all complete rows, but classification requires at least two classes. If every row is a presence, unset RESPONSE and set KIND to presence_background. Otherwise, check the field and the layer's filter.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has values from {minimum} to {maximum}, but probabilities must be between 0 and 1. Rescale the field, or set KIND to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has values that differ only in case, spacing or a final period: {label_count}, such as '{first_label}' and '{second_label}'. They are separate categories. Correct the spelling if they denote the same category.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' has {zero_count} zeros and {one_count} ones. Set KIND to presence_background if the zeros are background points, or to probability if they are true absences.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' increases by 1 in every row, so it is probably an identifier. Check that it is the intended RESPONSE.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is '{value}', which is not an extent. Remove it to use the extent of the samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is constant at the samples, so its effect cannot be estimated. Prediction locations with a different value, which are outside the area of applicability: {target_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is continuous, so the field was split at its quartiles.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is in both CATEGORICAL and CONTINUOUS. Remove it from one of the two parameters.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is read as {kind}.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' is the response, so it cannot also be a predictor. Remove it from PREDICTORS.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' must contain 1 for presence and 0 for absence or background, but contains '{value}'. Recode the field, or select another field.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' no longer reproduces its stored distances, so its folds would leak test data into training. Rows were moved or added, the CRS was changed, or one of its fields was removed. Build the folds again.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' removes the presences around each test presence from training, but not the background, so its AUC is pessimistically biased and can be below 0.5. Use kNNDM, NNDM, or block folds without BUFFER.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' splits some sites across several folds. Each fold excludes the other rows of its sites from training.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' was built on the centroids of the multipoints, so individual points can be closer to the training data than the stored distances indicate. Build the folds again.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' was built with PRESENCE, so its background rows are not separated from the training data and cannot be scored as samples of '{response}'. Set KIND to presence_background, or build the folds again without PRESENCE.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' was not built on the presences of '{response}', so it treats background points as samples, which can inflate the score. Build the folds again with PRESENCE set to '{response}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{name}' was predicted by {model}, from {row_count} observations. The map has not been validated: to estimate its error, use Map with error estimate.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 produces one fold for each site (leave-one-site-out).</source>
<translation type="unfinished" />
</message>
<message>
<source>0. Start here</source>
<translation type="unfinished" />
</message>
<message>
<source>1 for a presence and 0 for a background point. The design is built on the presences. Background points take the fold of their block or, in a design without blocks, a random fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 for cells outside the area of applicability (AOA), and 0 for cells inside it.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 produces purely spatial folds (leave-location-out).</source>
<translation type="unfinished" />
</message>
<message>
<source>1 produces purely temporal folds (leave-time-out).</source>
<translation type="unfinished" />
</message>
<message>
<source>1,000.5</source>
<translation type="unfinished" />
</message>
<message>
<source>1. Select a design</source>
<translation type="unfinished" />
</message>
<message>
<source>2. Build folds</source>
<translation type="unfinished" />
</message>
<message>
<source>3. Validate and predict</source>
<translation type="unfinished" />
</message>
<message>
<source>4. Export and setup</source>
<translation type="unfinished" />
</message>
<message>
<source>5. Example models</source>
<translation type="unfinished" />
</message>
<message>
<source>A FlatGeobuf file has no row for the whole map. To keep it, select a GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>A JSON file with the settings, folds and scores, for reproducing the run.</source>
<translation type="unfinished" />
</message>
<message>
<source>A JSON object with a list of values for each parameter. The best combination is selected within each training set, by nested cross-validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>A Shapefile truncates text to 254 characters. To keep longer values, select a GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>A Shapefile truncates these field names to 10 characters: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>A band number, band name or field name of that output. Required only if it has several.</source>
<translation type="unfinished" />
</message>
<message>
<source>A buffer of {buffer} m excludes no samples: the minimum distance between a test sample and a training sample is {distance} m. BUFFER is in metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>A buffer of {buffer} m leaves {empty_count} of the {k} folds with an empty training set. The maximum valid buffer is less than {limit} m. Set BUFFER to {max_buffer} m or less.</source>
<translation type="unfinished" />
</message>
<message>
<source>A code for missing data in the response or the predictors, such as -9999. Empty: the run stops at a suspected code. none: every number is valid.</source>
<translation type="unfinished" />
</message>
<message>
<source>A code for missing data that the map does not declare, such as -9999 or 0. Empty: the run stops at a suspected code. none: every number is valid.</source>
<translation type="unfinished" />
</message>
<message>
<source>A design built by Spatial Folds, or any field of fold labels. Empty: the design stored in the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>A file could not be written: {reason}. Check the output directory's permissions and free disk space.</source>
<translation type="unfinished" />
</message>
<message>
<source>A fitted range beyond this multiple of the maximum lag is rejected.</source>
<translation type="unfinished" />
</message>
<message>
<source>A fixed variogram requires both PARTIAL_SILL and RANGE_PARAMETER. Set both, or unset both and NUGGET to fit the variogram.</source>
<translation type="unfinished" />
</message>
<message>
<source>A fold of this design has an empty training set. Build the folds again.</source>
<translation type="unfinished" />
</message>
<message>
<source>A fold with fewer training sites is skipped, and the log counts it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A grid of {columns} × {rows} cells over {width} × {height} m exceeds the limit of {max_count} cells. Use larger blocks: BLOCK_SIZE is in metres, regardless of the layer's CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>A larger CELL_SIZE reduces the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>A larger CELL_SIZE, fewer groups in BY or a single model in MODELS reduces the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>A layer or table with an observed and a predicted value in each row.</source>
<translation type="unfinished" />
</message>
<message>
<source>A map from presences and background requires predictors. Set PREDICTOR_RASTERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>A map of {column_count} × {row_count} cells exceeds the limit of {max_count}. Use a larger CELL_SIZE, in metres, or a smaller prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>A matrix computation failed: {message}. Select another model.</source>
<translation type="unfinished" />
</message>
<message>
<source>A new or empty directory, or that of an earlier export.</source>
<translation type="unfinished" />
</message>
<message>
<source>A polygon is sampled at the raster cells whose centres it contains, up to this many for each part.</source>
<translation type="unfinished" />
</message>
<message>
<source>A random ranking has an AUC of 0.5.</source>
<translation type="unfinished" />
</message>
<message>
<source>A self-contained HTML file with the summary, plots, settings and a methods paragraph.</source>
<translation type="unfinished" />
</message>
<message>
<source>A separate model is fitted for each value of this field, such as each year.</source>
<translation type="unfinished" />
</message>
<message>
<source>A simple random sample of {point_count} points was drawn from {area} ha.</source>
<translation type="unfinished" />
</message>
<message>
<source>A smaller K or K_TIME reduces the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>A spreadsheet stores no geometry. To preserve the geometry, save the layer as a GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>A statement of the map about its own uncertainty was considered consistent with the sample if the stated value, or its stated interval, overlapped the design-based confidence interval.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stratified random sample of {point_count} points was drawn from {area} ha, in {stratum_count} strata.</source>
<translation type="unfinished" />
</message>
<message>
<source>A total is the mean times the area in hectares, so it is meaningful for a response per hectare, or for a probability.</source>
<translation type="unfinished" />
</message>
<message>
<source>A variogram requires pairs of samples in at least {count} lag bins. Increase MAX_LAG, specify a fixed variogram, or select the model idw.</source>
<translation type="unfinished" />
</message>
<message>
<source>A variogram requires samples at more than one position. Check the coordinates of the samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>A warning is logged if the size ratio of the largest to the smallest fold exceeds this value.</source>
<translation type="unfinished" />
</message>
<message>
<source>ALGORITHM_PARAMETERS must be a JSON object of parameter values, or a list of runs such as {example}.</source>
<translation type="unfinished" />
</message>
<message>
<source>ASSIGNMENT is checkerboard, which requires a square grid. Set SHAPE to square and unset BLOCK_LAYER, or change ASSIGNMENT.</source>
<translation type="unfinished" />
</message>
<message>
<source>Above this minimum, points are allocated in proportion to area. Empty: 50, or fewer if the minima would exceed half of the sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Add algorithm…</source>
<translation type="unfinished" />
</message>
<message>
<source>Algorithm</source>
<translation type="unfinished" />
</message>
<message>
<source>Algorithm id or model file</source>
<translation type="unfinished" />
</message>
<message>
<source>Algorithms to validate</source>
<translation type="unfinished" />
</message>
<message>
<source>All input rows, with the design in new fields.</source>
<translation type="unfinished" />
</message>
<message>
<source>All model parameters were re-estimated within each training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>All of the map is beyond the validated distances, so the estimate is an extrapolation and can substantially understate the error.</source>
<translation type="unfinished" />
</message>
<message>
<source>All rows, with a role field whose value is train, test or excluded.</source>
<translation type="unfinished" />
</message>
<message>
<source>All samples by role</source>
<translation type="unfinished" />
</message>
<message>
<source>All sites have identical values, so they form one cluster. Set FEATURES to fields that vary between sites.</source>
<translation type="unfinished" />
</message>
<message>
<source>Allow negative predictions</source>
<translation type="unfinished" />
</message>
<message>
<source>Allows repeated measurements in both the training and the test set, which usually biases the error estimate optimistically.</source>
<translation type="unfinished" />
</message>
<message>
<source>Also assigns blocks without samples to folds, so that the folds cover the whole area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Also the prefix of the design's other fields. If the name already exists, a number is appended.</source>
<translation type="unfinished" />
</message>
<message>
<source>An id such as qgis:idwinterpolation, or the path of a .model3 file, for the runs that name no algorithm.</source>
<translation type="unfinished" />
</message>
<message>
<source>Another tool made the predictions, each with a model whose training set excluded that row.</source>
<translation type="unfinished" />
</message>
<message>
<source>Anticipated error</source>
<translation type="unfinished" />
</message>
<message>
<source>Any algorithm settings that were not tuned were the same in all folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Any raster map, categorical or continuous. Its valid cells are sampled.</source>
<translation type="unfinished" />
</message>
<message>
<source>Area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>As in gstat: a third of the effective range for the exponential model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Assignment to folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Assigns the sites at random to folds of equal size.</source>
<translation type="unfinished" />
</message>
<message>
<source>At least two predictors are always selected, so selection is no evidence of an effect. Correlated predictors can replace each other.</source>
<translation type="unfinished" />
</message>
<message>
<source>At the current rate, the run will take more than one minute.</source>
<translation type="unfinished" />
</message>
<message>
<source>At the prediction locations, the predictors were read from the rasters {names}, assuming the same relationship to the response as at the samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Autocorrelation range</source>
<translation type="unfinished" />
</message>
<message>
<source>BLOCK_FOLD_FIELD is a field of BLOCK_LAYER, which is not set. Set BLOCK_LAYER, or unset BLOCK_FOLD_FIELD.</source>
<translation type="unfinished" />
</message>
<message>
<source>BLOCK_FOLD_FIELD must have a value for each block that contains samples, and at least two distinct values among them. Fill in the missing values, or unset BLOCK_FOLD_FIELD to assign the blocks automatically.</source>
<translation type="unfinished" />
</message>
<message>
<source>BLOCK_LAYER must contain at least two polygons, but has {polygon_count}. To divide one polygon into a grid, pass it as BOUNDARY.</source>
<translation type="unfinished" />
</message>
<message>
<source>BOUNDARY has no area. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Background points were assigned to folds at random, and never excluded.</source>
<translation type="unfinished" />
</message>
<message>
<source>Background points were assigned to the fold of their block or label.</source>
<translation type="unfinished" />
</message>
<message>
<source>Background points were assigned to the fold of their nearest presence.</source>
<translation type="unfinished" />
</message>
<message>
<source>Background points were held out at random, unless they lay in a spatial block.</source>
<translation type="unfinished" />
</message>
<message>
<source>Balanced accuracy is the mean of the producer's accuracies of the observed classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ball folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Band '{name}' is tagged as alpha, but contains data, so it is not used as a mask.</source>
<translation type="unfinished" />
</message>
<message>
<source>Band number of the map</source>
<translation type="unfinished" />
</message>
<message>
<source>Band or field with the prediction</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands with only NoData, excluded: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands: dissimilarity, scaled so that the AOA threshold is 1; inside, which is 1 within the AOA; density, the number of similar samples; and index, the dissimilarity index as in CAST.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands: predicted and dissimilarity. A continuous response adds lower and upper (the prediction interval) and expected_error. Classes add confidence (the probability of a correct class). Presence data add present.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands: predicted; std_error for kriging, or probability for classes; and distance, to the nearest sample in metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>Best model</source>
<translation type="unfinished" />
</message>
<message>
<source>Bias is the mean of the observed minus the predicted values.</source>
<translation type="unfinished" />
</message>
<message>
<source>Black points are sample locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>Block folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Block layer</source>
<translation type="unfinished" />
</message>
<message>
<source>Block shape</source>
<translation type="unfinished" />
</message>
<message>
<source>Block size (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks are constructed in the CRS {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks of {size} m produce a single block that contains all samples: the data span {width} × {height} m. Set BLOCK_SIZE to less than {max_size} m, or use NNDM.</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks per fold</source>
<translation type="unfinished" />
</message>
<message>
<source>Buffer (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Buffered leave-one-out</source>
<translation type="unfinished" />
</message>
<message>
<source>Building random folds or block folds directly is faster.</source>
<translation type="unfinished" />
</message>
<message>
<source>Builds a small number of balanced folds, within each of which no two sites are closer than a radius.</source>
<translation type="unfinished" />
</message>
<message>
<source>Builds one fold for each k-means cluster of the coordinates or of selected fields.</source>
<translation type="unfinished" />
</message>
<message>
<source>Built-in models to compare</source>
<translation type="unfinished" />
</message>
<message>
<source>By default, predictions are clipped at 0 if no sample is negative. The run stops if that changes 1% of a map and the samples do not show that 0 is a bound.</source>
<translation type="unfinished" />
</message>
<message>
<source>CELL_SIZE is not set, so the cell size is {size} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>CLASS must have 1 to {max_count} classes, but '{name}' has {class_count}. Select a categorical or numeric field.</source>
<translation type="unfinished" />
</message>
<message>
<source>CRS of a table</source>
<translation type="unfinished" />
</message>
<message>
<source>CRS of blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>CRS of distances</source>
<translation type="unfinished" />
</message>
<message>
<source>Categorical predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>Categorical predictors: {names}. If a predictor is continuous, add it to CONTINUOUS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cell size (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells in overlapping polygons with conflicting response values, excluded: {cell_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells or points of the remaining features with no value for '{name}', excluded: {sample_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Check that the output covers the test rows, that a vector output is computed from @test, and that MIN_TRAIN_SIZE is not too large.</source>
<translation type="unfinished" />
</message>
<message>
<source>Class '{name}' is missing from the test set of fold {folds}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Class '{name}' is missing from the training set of {fold_count} of the folds ({folds}), so no model can predict the class in those folds. Use smaller blocks or buffers, or merge the class.</source>
<translation type="unfinished" />
</message>
<message>
<source>Class areas</source>
<translation type="unfinished" />
</message>
<message>
<source>Class areas of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Class field</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes with a single site cannot be validated, because holding that site out removes the class from the training set: {names}. Add sites of these classes, or merge them with others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Click a sample to see its fold's test, training and excluded rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>Click a sample, or press ← or →.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cluster folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Clustering fields</source>
<translation type="unfinished" />
</message>
<message>
<source>Coefficients</source>
<translation type="unfinished" />
</message>
<message>
<source>Coefficients of the standardised predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma-separated names of fields or bands that are not used as predictors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma-separated names of fields or bands. By default, text fields, bands with class names, and integers that are distributed like codes are categorical.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma-separated names of integer fields or bands that are not class codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Compare designs</source>
<translation type="unfinished" />
</message>
<message>
<source>Compares random folds, block folds, kNNDM, NNDM and the layer's existing designs, and recommends the simplest design whose test distances match the prediction distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comparison of cross-validation designs</source>
<translation type="unfinished" />
</message>
<message>
<source>Computes accuracy metrics for held-out predictions of a continuous variable, classes or probabilities from any model: pooled, by fold and by group.</source>
<translation type="unfinished" />
</message>
<message>
<source>Confidence level</source>
<translation type="unfinished" />
</message>
<message>
<source>Confusion matrix</source>
<translation type="unfinished" />
</message>
<message>
<source>Confusion matrix of the held-out predictions.</source>
<translation type="unfinished" />
</message>
<message>
<source>Confusion matrix of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Continuous or categorical predictors. Prediction locations require fields with the same names.</source>
<translation type="unfinished" />
</message>
<message>
<source>Continuous predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>Continuous predictors: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Coordinate system used for distances</source>
<translation type="unfinished" />
</message>
<message>
<source>Correct '{label}' if it denotes '{name}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Correct or delete the value, or select another field.</source>
<translation type="unfinished" />
</message>
<message>
<source>Covariance</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validate a Processing algorithm</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validate models</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validates the best model with eight block sizes, and plots the errors in the report.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation design: {design}</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation error by block size. Larger blocks test longer distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cross-validation of '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Cumulative distribution of the test-to-training distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cumulative distributions of the dissimilarity index. The threshold is derived from the held-out samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cumulative distributions of the distance to the nearest training sample, for prediction locations (black) and test samples. A design above the black curve is optimistically biased, and one below it is pessimistically biased. The Wasserstein distance W is the area between the curves.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dates, date-times, months, years, intervals or numbers. A month, a year or an interval covers its whole time span.</source>
<translation type="unfinished" />
</message>
<message>
<source>Design ranking</source>
<translation type="unfinished" />
</message>
<message>
<source>Design used for the error estimate</source>
<translation type="unfinished" />
</message>
<message>
<source>Design-based {score}, from {point_count} points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Designs built by Spatial Folds, or any fields of fold labels. Empty: all designs stored in the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Determines the block size if no other parameter does.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dissimilarity</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance matching is unnecessary in two cases. A probability sample of the prediction area requires no spatial folds. Transfer to a new region is assessed with blocks as large as the distance to that region.</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance space</source>
<translation type="unfinished" />
</message>
<message>
<source>Distances</source>
<translation type="unfinished" />
</message>
<message>
<source>Distances were measured along great circles.</source>
<translation type="unfinished" />
</message>
<message>
<source>Distances were measured in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw sample locations</source>
<translation type="unfinished" />
</message>
<message>
<source>Draws a stratified or simple random sample of any raster map or boundary, for Validate a map with independent samples. Infill sampling instead selects the locations that best fill the gaps between existing samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Duplicate presences in the same raster cell, excluded: {presence_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>EXCEEDANCE was not written, because THRESHOLD is empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>EXCLUDE_PREDICTORS excludes every band of TARGET_RASTERS. Remove a name from it.</source>
<translation type="unfinished" />
</message>
<message>
<source>EXCLUDE_PREDICTORS excludes every predictor. Remove at least one name from EXCLUDE_PREDICTORS.</source>
<translation type="unfinished" />
</message>
<message>
<source>EXPECTED_ERROR was not written, because a map of presences has no such band.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each band is a predictor, sampled at the cell that contains each location.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each bootstrap sample had equal numbers of presences and background points ({citation}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Each cell's expected RMSE or, for classes, its probability of misclassification, as a separate layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each group has its own zonal means, with {level}% confidence intervals.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each group's {metric}, with its {level}% confidence interval.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each multipart feature is treated as one site. If its parts were observed separately, run Multipart to singleparts first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each observation was compared with the map cell at its location.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each of {k} folds tested one group of sites in one time period, and trained on rows that shared neither.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each of {k} folds tested one group of sites, and trained on the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each of {k} folds tested one time period, and trained on the same sites at other times.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each site was held out as a unit under {design_count} cross-validation designs: kNNDM (Linnenbrink et al. 2024), random folds, and k-means clusters of several sizes. The held-out predictions were weighted by entropy balancing (Hainmueller 2012) to represent {target_count} locations in the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each site was held out once (leave-one-out; Roberts et al. 2017).</source>
<translation type="unfinished" />
</message>
<message>
<source>Each test set should be dispersed over the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each tree had a bootstrap sample with equal numbers of presences and background points ({citation}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Each value of this field, such as each region, is scored in a separate row.</source>
<translation type="unfinished" />
</message>
<message>
<source>Edit…</source>
<translation type="unfinished" />
</message>
<message>
<source>Effective range (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Empirical variogram</source>
<translation type="unfinished" />
</message>
<message>
<source>Empty: the grid of the finest predictor raster, or about 500 cells across.</source>
<translation type="unfinished" />
</message>
<message>
<source>Error against block size</source>
<translation type="unfinished" />
</message>
<message>
<source>Error estimate</source>
<translation type="unfinished" />
</message>
<message>
<source>Error metric</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimated area of each class with its {level}% confidence interval, and its mapped area, which is biased by classification errors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimated percentages of the area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimated {score}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Estimates the accuracy of any raster map from a probability sample, with confidence intervals: overall, user's and producer's accuracy and class areas, or RMSE, MAE and bias. For a map by Spatial Folds, also checks its stated error, prediction intervals and probabilities.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every cell lies in overlapping polygons with conflicting RESPONSE values. Remove the overlaps from INPUT.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every cell of the map is NoData. Use a smaller CELL_SIZE, and check that the rasters cover BOUNDARY.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every member of the ensemble failed in a fold within the training rows. Add samples, or select another model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every predictor with a positive weight is constant at the samples. Add a non-constant predictor to PREDICTORS or PREDICTOR_RASTERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every row is a presence. Add background points with a RESPONSE of 0, or set PREDICTOR_RASTERS and unset PREDICTORS to generate background points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every value of {name} gave the same error.</source>
<translation type="unfinished" />
</message>
<message>
<source>Exceedance probability</source>
<translation type="unfinished" />
</message>
<message>
<source>Exceedance threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Excluded from the ensemble, because a fit failed within the training rows: {models}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Excluded predictors: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Excluded samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Exclusion rule</source>
<translation type="unfinished" />
</message>
<message>
<source>Exclusion stops before a training set falls below this proportion of the sites.</source>
<translation type="unfinished" />
</message>
<message>
<source>Exclusion zones</source>
<translation type="unfinished" />
</message>
<message>
<source>Existing samples (for infill sampling)</source>
<translation type="unfinished" />
</message>
<message>
<source>Expected error</source>
<translation type="unfinished" />
</message>
<message>
<source>Exponential, spherical and Gaussian variograms were fitted to each training set by weighted least squares, and the best-fitting family was used, the Gaussian only if a leave-one-out validation of the training rows confirmed it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Export folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Extract one fold</source>
<translation type="unfinished" />
</message>
<message>
<source>Failed executions of '{label}': {failure_count}, with the message: {message}</source>
<translation type="unfinished" />
</message>
<message>
<source>Features of TARGETS with several points: {feature_count}. A feature stores one prediction, so run Multipart to singleparts on TARGETS first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fewer blocks or fewer REPEATS reduce the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fewer folds, a smaller PARAMETER_GRID or a larger cell size reduce the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fewer than {min_count} points of INPUT have both an observed value and a map value. Fill in OBSERVED, and check the CRS of the points and of MAP.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{name}' contains '{value}', whose separator is ambiguous (decimal or thousands). Save the field with a single decimal separator and no thousands separator.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{name}' must contain numbers, but row {row} contains '{value}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Figure {index}. {caption}</source>
<translation type="unfinished" />
</message>
<message>
<source>Fit a model and predict</source>
<translation type="unfinished" />
</message>
<message>
<source>Fit separately by</source>
<translation type="unfinished" />
</message>
<message>
<source>Fits a variogram and estimates its effective range, the distance beyond which samples are approximately independent.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fits one model to all samples, and writes its predictions as a GeoTIFF or at prediction locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fixed nugget</source>
<translation type="unfinished" />
</message>
<message>
<source>Fixed partial sill</source>
<translation type="unfinished" />
</message>
<message>
<source>Fixed range parameter (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold '{fold}' does not exist. The {k} folds are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold field</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold field of the block layer</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold fields</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold {fold} ({row_count})</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold {fold} of {k}</source>
<translation type="unfinished" />
</message>
<message>
<source>Fold {label} ({index} of {k})</source>
<translation type="unfinished" />
</message>
<message>
<source>Folds</source>
<translation type="unfinished" />
</message>
<message>
<source>For a continuous response, also maps the probability that the true value exceeds this threshold, such as a legal limit.</source>
<translation type="unfinished" />
</message>
<message>
<source>For a continuous response: linear, kriging, regression_kriging and gaussian_process. For classes and presence: logistic. For any response: mean, idw, forest, boosting, extra_trees, which also uses the coordinates, and ensemble, which is a weighted mean of the others (stacking). forest and boosting require scikit-learn.</source>
<translation type="unfinished" />
</message>
<message>
<source>For class labels, set KIND to classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>For classes: estimated proportions of the area, with observed classes in rows and mapped classes in columns.</source>
<translation type="unfinished" />
</message>
<message>
<source>For classes: observed classes in rows and predicted classes in columns, with totals and per-class accuracies.</source>
<translation type="unfinished" />
</message>
<message>
<source>For classes: the mapped area, and the estimated area with its standard error and confidence interval, in hectares.</source>
<translation type="unfinished" />
</message>
<message>
<source>For presence-only data, this many raster cells are sampled from the prediction area as background.</source>
<translation type="unfinished" />
</message>
<message>
<source>For privacy, prediction locations are aggregated in cells of {minimum} or more.</source>
<translation type="unfinished" />
</message>
<message>
<source>For validation, the selection was repeated in each training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>For {model}, tuning on all rows selects {values}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Forward chaining, for forecasts. Rows with no earlier data are used for training, but are not tested.</source>
<translation type="unfinished" />
</message>
<message>
<source>Forward selection on all samples retained {count} of {total_count} predictors: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>From history…</source>
<translation type="unfinished" />
</message>
<message>
<source>Gain from kriging</source>
<translation type="unfinished" />
</message>
<message>
<source>Gaussian process regression</source>
<translation type="unfinished" />
</message>
<message>
<source>Gaussian process regression ({citation}) used an anisotropic Matérn covariance with estimated smoothness and a nugget. Any predictors entered as a linear trend, spatially varying slopes and a non-linear effect. The hyperparameters were maximum a posteriori estimates. Large samples were approximated by spatial blocks in the likelihood, and by local neighbourhoods in prediction.</source>
<translation type="unfinished" />
</message>
<message>
<source>GeoJSON would label this layer's CRS as EPSG:4326, because the CRS has no EPSG code. Select a GeoPackage, or reproject the layer first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gradient boosting ({citation}) was fitted with scikit-learn ({library_citation}), with {n_estimators} trees of depth {max_depth} and a learning rate of {learning_rate}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Grid columns</source>
<translation type="unfinished" />
</message>
<message>
<source>Grid rows</source>
<translation type="unfinished" />
</message>
<message>
<source>Groups not mapped: {names}. {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out predictions ('{predicted}') were pooled with equal weights, and scored against the observations ('{observed}').</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out predictions: {model} under '{design}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out rows that some model did not predict were excluded from the scores: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Holds out one site at a time, and excludes all sites within a fixed distance from its training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>How the points were drawn. auto: as Draw sample locations recorded it; for any other layer, the run stops. stratified: at random within each class of the map, or each stratum. simple: at random over the whole map.</source>
<translation type="unfinished" />
</message>
<message>
<source>IDW power</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT contains infill locations, which cannot validate a map.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT has no 'design' field from Draw sample locations, so its sampling design is unknown. Set SAMPLING to stratified or simple, according to how the points were drawn. Points that were not drawn at random cannot give unbiased estimates.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT has no points with usable coordinates. Check its filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT has polygons or multipoints with vertices outside the valid coordinate range. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT has polygons or multipoints, whose cells are not independent draws. Use single points from a probability sample, such as those of Draw sample locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT is a residual layer that can contain several designs and models, whose rows are pooled. Filter the layer, or set BY.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT is a table with no geometry. Under the advanced parameters, set X_FIELD, Y_FIELD and INPUT_CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT is set, but a probability sample does not depend on existing samples. Set SAMPLING to infill, or unset INPUT.</source>
<translation type="unfinished" />
</message>
<message>
<source>INPUT merges samples that were drawn from different areas or strata. Validate the map with each sample separately.</source>
<translation type="unfinished" />
</message>
<message>
<source>If this distance is unexpected, check the CRS of the samples and of the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Imbalance warning threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Importance of the predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>In geographic space</source>
<translation type="unfinished" />
</message>
<message>
<source>In predictor space</source>
<translation type="unfinished" />
</message>
<message>
<source>Infill locations</source>
<translation type="unfinished" />
</message>
<message>
<source>Infill locations are not a probability sample: they are selected far from the existing samples. Use them to improve the map, and a stratified or simple random sample to validate it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inspect folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Install scikit-learn</source>
<translation type="unfinished" />
</message>
<message>
<source>Install scikit-learn with a package manager: python3-scikit-learn in the OSGeo4W installer, 'apt install python3-sklearn' on Debian or Ubuntu, or 'conda install scikit-learn'. Until then, the model logistic supports categorical and presence responses.</source>
<translation type="unfinished" />
</message>
<message>
<source>Installation directory</source>
<translation type="unfinished" />
</message>
<message>
<source>Installs or repairs scikit-learn in the QGIS profile with pip, for the models forest and boosting. The libraries of QGIS itself are not modified.</source>
<translation type="unfinished" />
</message>
<message>
<source>Invalid polygons in {parameter}, repaired: {polygon_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inverse distance weighting ({citation}) used a power of {power}.</source>
<translation type="unfinished" />
</message>
<message>
<source>It applies only to the {area} ha of the map that the sample represents.</source>
<translation type="unfinished" />
</message>
<message>
<source>It includes the variation of the RMSE among realisations of the Gaussian process.</source>
<translation type="unfinished" />
</message>
<message>
<source>It was fitted to the logarithm of the response, and its predictions were back-transformed with the smearing estimator ({citation}).</source>
<translation type="unfinished" />
</message>
<message>
<source>It was fitted to the logarithm of the response, and its predictions were back-transformed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its {model} variogram was fitted to the training rows by weighted least squares.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its {model} variogram was fixed.</source>
<translation type="unfinished" />
</message>
<message>
<source>K is 1, so BUFFER cannot apply. Increase K, or set BUFFER to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>K is 1, which leaves no training set, so K is set to 2.</source>
<translation type="unfinished" />
</message>
<message>
<source>K is reduced from {requested_k} to {actual_k}: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>K × K_TIME is {fold_count}, which exceeds the limit of {max_count} folds. Reduce K or K_TIME.</source>
<translation type="unfinished" />
</message>
<message>
<source>K_TIME is reduced to {time_count}, the number of distinct times.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa is the agreement corrected for chance (Cohen 1960).</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep empty blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep the exact block size</source>
<translation type="unfinished" />
</message>
<message>
<source>Keys: D and Shift+D</source>
<translation type="unfinished" />
</message>
<message>
<source>Keys: Left and Right</source>
<translation type="unfinished" />
</message>
<message>
<source>Keys: Up and Down</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-location-and-time-out: tests one group of sites in one time period, and trains on the rows that are in neither.</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-location-out: holds out one site at a time, or assigns whole sites to k folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: ROC curve of the held-out predictions. Right: calibration curve, in bins of equal size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: observations against held-out predictions, with the 1:1 line.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: predicted class. Right: the probability that it is correct.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: predicted values. Right: their classification at the cut-off.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: predicted values. Right: their expected error.</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: the fitted variogram along both axes, between locations with equal predictor values. Right: the anisotropy ellipse, on which the correlation with its centre is constant.</source>
<translation type="unfinished" />
</message>
<message>
<source>Less than 1% of the map is outside the area of applicability.</source>
<translation type="unfinished" />
</message>
<message>
<source>Linear regression was fitted by least squares.</source>
<translation type="unfinished" />
</message>
<message>
<source>Location folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Locations whose dissimilarity index exceeds its threshold (a ratio above 1) are outside the area of applicability.</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic regression had linear and squared terms of the standardised predictors, and a ridge penalty ({citation}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Lower bound of the confidence interval</source>
<translation type="unfinished" />
</message>
<message>
<source>MAP appears to be categorical, but '{name}' has fractional values. Set KIND to classes or to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>MAP has no grid of predictions. Call map_with_error with a boundary or predictor rasters, and without targets.</source>
<translation type="unfinished" />
</message>
<message>
<source>MAP is required. Select a raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>MAX_SHARE is {max_share}, so {k} folds cannot contain all the samples. Increase MAX_SHARE or K.</source>
<translation type="unfinished" />
</message>
<message>
<source>MINIMUM must be less than MAXIMUM, but MINIMUM is {minimum} and MAXIMUM is {maximum}.</source>
<translation type="unfinished" />
</message>
<message>
<source>MISSING must be a number such as -9999, a space-separated list of numbers, or none, but is '{value}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>MODEL must specify one model, but specifies {model_count}. To combine several, set MODEL to ensemble.</source>
<translation type="unfinished" />
</message>
<message>
<source>MODELS includes ensemble: the map is a weighted ensemble of {models}. A model that does not reduce the held-out error has a weight of 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Map</source>
<translation type="unfinished" />
</message>
<message>
<source>Map accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Map of '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Map type</source>
<translation type="unfinished" />
</message>
<message>
<source>Map with error estimate</source>
<translation type="unfinished" />
</message>
<message>
<source>Mapped probabilities were compared with observed proportions in intervals of width 0.2, using score intervals with Bonferroni's correction.</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps the dissimilarity index in predictor space, and the area of applicability (AOA): where the predictors are as similar to the samples as they were during cross-validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>Matérn smoothness</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum cells per polygon</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum excess of the test distance ECDF over the prediction distance ECDF</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum fold proportion</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum lag (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum matching distance (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum of the response</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum ratio of range to lag</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean residual (observed minus predicted) at each location. Red indicates underprediction, and blue overprediction.</source>
<translation type="unfinished" />
</message>
<message>
<source>Median prediction distance (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Median test distance (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Methods</source>
<translation type="unfinished" />
</message>
<message>
<source>Minimum number of points per stratum</source>
<translation type="unfinished" />
</message>
<message>
<source>Minimum number of training sites</source>
<translation type="unfinished" />
</message>
<message>
<source>Minimum of the response</source>
<translation type="unfinished" />
</message>
<message>
<source>Minimum training proportion</source>
<translation type="unfinished" />
</message>
<message>
<source>Model</source>
<translation type="unfinished" />
</message>
<message>
<source>Model file…</source>
<translation type="unfinished" />
</message>
<message>
<source>Model used</source>
<translation type="unfinished" />
</message>
<message>
<source>Models (empty: selected automatically)</source>
<translation type="unfinished" />
</message>
<message>
<source>Models (empty: the defaults for the response type)</source>
<translation type="unfinished" />
</message>
<message>
<source>Models were fitted separately for each of the {group_count} values of '{name}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>More than {max_count} pairs of sites are within {radius} m, which exceeds the limit of ball folds. Reduce RADIUS, or use block folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Most prediction locations are substantially closer to a training sample than held-out samples are, so they are treated as no easier to predict than a typical sample under random folds. This can overstate the error at those locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>NNDM leave-one-out</source>
<translation type="unfinished" />
</message>
<message>
<source>NNDM was excluded: it requires one model fit per site, which is too slow for more than {max_count} sites.</source>
<translation type="unfinished" />
</message>
<message>
<source>NNDM would exclude about {neighbour_count} neighbours for each of {site_count} sites, which exceeds its limit of {max_count} pairs. Use kNNDM, which matches the same distances with k folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Name in the report</source>
<translation type="unfinished" />
</message>
<message>
<source>Name of the fold field</source>
<translation type="unfinished" />
</message>
<message>
<source>Nearest neighbour distance matching: holds out one site at a time, and excludes its nearest neighbours from training until the test distances match the prediction distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>No algorithm is specified. Add a run to ALGORITHM_PARAMETERS, or set ALGORITHM to an algorithm id or a .model3 file.</source>
<translation type="unfinished" />
</message>
<message>
<source>No area to sample is defined. Set MAP or BOUNDARY.</source>
<translation type="unfinished" />
</message>
<message>
<source>No biomod2 table was written, because the design has more than {max_count} folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>No biomod2 table was written: the format supports only calibration and validation rows, not excluded rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>No cell centre in {area} has a value in every predictor raster, so no background can be sampled. Check the extent of PREDICTOR_RASTERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>No combination in PARAMETER_GRID could be scored within the training rows. Check that the algorithm runs with those values, or add samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>No design was specified or found in the layer, so leave-one-site-out cross-validation is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>No fold ({row_count})</source>
<translation type="unfinished" />
</message>
<message>
<source>No fold could be fitted: each has fewer than {min_train_size} training sites, or too few for a variogram. Decrease MIN_TRAIN_SIZE, or select a simpler model.</source>
<translation type="unfinished" />
</message>
<message>
<source>No fold tests this sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>No held-out row has a prediction.</source>
<translation type="unfinished" />
</message>
<message>
<source>No input has a CRS, so lengths are in the layer's own units, not metres. Assign a CRS if the coordinates are longitude and latitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>No layer has folds. Build folds, then select their layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>No model predicts '{name}' significantly better than {baseline}, so its map would show mostly noise.</source>
<translation type="unfinished" />
</message>
<message>
<source>No model remains. Add a model that requires fewer samples, such as idw, to MODELS.</source>
<translation type="unfinished" />
</message>
<message>
<source>No output is requested. Set TARGETS and OUTPUT, or set OUTPUT_RASTER.</source>
<translation type="unfinished" />
</message>
<message>
<source>No parameter of '{algorithm}' refers to the samples, so its result would not depend on the fold. Set its input layer to the layer of INPUT, or to @train.</source>
<translation type="unfinished" />
</message>
<message>
<source>No polygon with a response can be transformed to the rasters' CRS. Check RESPONSE, and that PREDICTOR_RASTERS cover INPUT.</source>
<translation type="unfinished" />
</message>
<message>
<source>No prediction area is defined. Set BOUNDARY (polygons), TARGETS (points) or RASTER.</source>
<translation type="unfinished" />
</message>
<message>
<source>No prediction area is defined. Set TARGETS, BOUNDARY or PREDICTOR_RASTERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>No prediction location has a value for every predictor. Check that PREDICTOR_RASTERS cover the prediction area, and that the PREDICTORS fields of TARGETS have values.</source>
<translation type="unfinished" />
</message>
<message>
<source>No presence lies in {area}, where the background is sampled. Specify a prediction area that includes the presences, or add background points with a RESPONSE of 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>No range identified: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>No row has both an observed and a predicted value. Check OBSERVED and PREDICTED.</source>
<translation type="unfinished" />
</message>
<message>
<source>No row is complete: '{name}' is missing in every row that has all other required values. Select another field, or a raster that covers the samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample at this location.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample lies near the prediction area: the minimum distance is {distance}.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample of '{name}' is above {bound}, but {percent}% of the prediction intervals exceed that value. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample of '{name}' is above {bound}, but {percent}% of the predictions are. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample of '{name}' is negative, but {percent}% of the predictions are, and the samples do not show whether negative values are valid. Enable ALLOW_NEGATIVE if they are, as for a temperature. Otherwise set MINIMUM to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>No sample was excluded, so this design is ordinary leave-one-out.</source>
<translation type="unfinished" />
</message>
<message>
<source>No score can be computed: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>No score for {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>No value of '{name}' ({labels}) is a class of MAP ({classes}). Use the map's codes, or name its classes in a paletted style.</source>
<translation type="unfinished" />
</message>
<message>
<source>NoData value</source>
<translation type="unfinished" />
</message>
<message>
<source>Notes</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of background points</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of excluded rows</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of folds at the minimum training proportion</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of folds used</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of nearest neighbours</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of prediction locations to sample</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of site groups</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of sites in the smallest training set</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of test rows</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of time periods</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of training rows</source>
<translation type="unfinished" />
</message>
<message>
<source>Number of untested rows</source>
<translation type="unfinished" />
</message>
<message>
<source>Numbers of sample points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Numeric fields, which are standardised before clustering. Empty: the coordinates.</source>
<translation type="unfinished" />
</message>
<message>
<source>OBSERVED and PREDICTED are both '{name}'. Select different fields.</source>
<translation type="unfinished" />
</message>
<message>
<source>OBSERVED and PREDICTED have no class in common. Check that both fields use the same class labels.</source>
<translation type="unfinished" />
</message>
<message>
<source>OK stores these settings for cross-validation. No output file is written.</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed against mapped values at the sample points, with the 1:1 line.</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed classes that MAP does not have: {labels}. Their points count as errors, and their areas are estimated.</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed field</source>
<translation type="unfinished" />
</message>
<message>
<source>Of these, {presence_count} were presences and the rest were background points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Olofsson et al. (2014)</source>
<translation type="unfinished" />
</message>
<message>
<source>On all held-out rows, the best model that predicts them all is {model}, with {score}.</source>
<translation type="unfinished" />
</message>
<message>
<source>On all samples, it selected {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>On all samples, the best parameters are {parameters}. The scores in this section are from the folds that selected them, so they are optimistically biased. Report the nested cross-validation score above.</source>
<translation type="unfinished" />
</message>
<message>
<source>One row for each design, in ascending order of Wasserstein distance (W).</source>
<translation type="unfinished" />
</message>
<message>
<source>One row for each estimate, with its standard error and confidence interval.</source>
<translation type="unfinished" />
</message>
<message>
<source>One sample in {factor} is drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only earlier rows were used for training.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ordinary kriging ({citation}) assumed a constant, unknown mean.</source>
<translation type="unfinished" />
</message>
<message>
<source>Output directory</source>
<translation type="unfinished" />
</message>
<message>
<source>Output with the prediction</source>
<translation type="unfinished" />
</message>
<message>
<source>Outside the area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>Over {prediction_count} predictions, '{model}' has {score}.</source>
<translation type="unfinished" />
</message>
<message>
<source>PARAMETER_GRID has {candidate_count} combinations, which exceeds the limit of {max_count}. Remove some values.</source>
<translation type="unfinished" />
</message>
<message>
<source>PARAMETER_GRID must have a non-empty list of values for each parameter, such as {example}.</source>
<translation type="unfinished" />
</message>
<message>
<source>PARAMETER_GRID names '{name}', which is not an input of the algorithm. Its inputs are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>PREDICTED has no columns. Select at least one field.</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameter</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameter tuning: {model}</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameter values to tune</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameters</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameters that '{algorithm}' does not have are ignored: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Partitions the samples with squares, hexagons, Voronoi polygons or a polygon layer, and assigns whole blocks to folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Plot error against block size</source>
<translation type="unfinished" />
</message>
<message>
<source>Points outside MAP or on its NoData cells: {count}. The estimates apply to the part of the sampled area that MAP covers, whose size is estimated from the sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points outside {parameter}, each assigned to the nearest block: {row_count}. The maximum distance is {distance} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that have no location, or lie outside the valid cells of MAP or STRATA, excluded: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that were added or copied after the sample was drawn, excluded: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that were deleted, moved or not observed ({count}) were treated as missing at random within their stratum.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that were drawn but not usable: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that were drawn, but are not in INPUT: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points that were moved by more than half a cell since they were drawn, excluded: {count}. A relocated point is not a random draw.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points were allocated in proportion to area, subject to a minimum for each stratum (Olofsson et al. 2014); the smallest sample size of a stratum was {min_size}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points were drawn independently, with uniform density on the ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points where polygons of BLOCK_LAYER overlap, each assigned to the first polygon: {point_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with an empty 'observed' field. The fields 'stratum', 'weight' (in hectares) and 'design' are hidden, so that they do not influence the observations. Keep them for the validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with no observed value, excluded: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, polygons, or a table with coordinates.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, polygons, or a table with coordinates. Coordinate fields such as lon and lat, or x and y, are detected; select others in the advanced parameters.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons must be Shapely geometries or a GeoDataFrame.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons such as catchments or districts, used instead of a grid. Their attributes are copied to the output blocks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons that enclose the prediction area. Prediction locations or a raster can define the area instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons too small or narrow for the raster resolution, each sampled at an interior point: {polygon_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons with no response or no assigned cell, excluded: {polygon_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons, such as districts or fields, for which the map's means and totals are computed with confidence intervals. For classes: the mapped areas.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predefined folds of the blocks, used instead of an assignment.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predict at these locations, such as addresses, instead of on a grid. A polygon is represented by one interior point.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predict on these rasters instead. Each predictor raster or field needs a band of the same name: the band's description, or the name of a single-band layer. Empty: the predictor rasters.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicted field</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicted probabilities were clipped to the range 0 to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicted surface</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction area boundary</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction area raster</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction locations</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction locations with a category of '{name}' that no sample has: {target_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction locations with a missing predictor value, excluded: {target_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction locations with no coordinates or a missing predictor value, set to NULL: {target_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Prediction locations with no usable coordinates, excluded: {target_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictions</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictions and prediction intervals are clipped to this lower bound. Empty: 0 if no sample is negative, unless negative predictions are allowed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictions and prediction intervals are clipped to this upper bound. Empty: 100 or 1 if the samples show a percentage or a proportion.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictor fields</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictor rasters</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictor selection</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictor weights</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictors to exclude</source>
<translation type="unfinished" />
</message>
<message>
<source>Predictors were chosen by forward selection ({citation}): starting from the best pair, the predictor that most reduced the squared error on up to {fold_count} spatial folds was added, until none reduced it. Subsets were scored by a ridge regression with non-linear terms and pairwise interactions.</source>
<translation type="unfinished" />
</message>
<message>
<source>Predicts a map from samples, and estimates its error with a confidence interval: the RMSE, the misclassification rate or 1 − AUC. Also maps the area of applicability and, for a continuous response, prediction intervals.</source>
<translation type="unfinished" />
</message>
<message>
<source>Presence field</source>
<translation type="unfinished" />
</message>
<message>
<source>Presences outside {area}, where no background is sampled, excluded: {presence_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Processing models</source>
<translation type="unfinished" />
</message>
<message>
<source>Proportion of the map outside the area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>Purposively selected, homogeneous polygons bias any score optimistically, because they omit mixed and edge cells. An unbiased estimate of map accuracy requires a probability sample of the map's cells: use Draw sample locations, then Validate a map with independent samples (validatemap).</source>
<translation type="unfinished" />
</message>
<message>
<source>RADIUS determines the number of folds, so K is not used.</source>
<translation type="unfinished" />
</message>
<message>
<source>RASTER has no valid cells. Check its NoData value.</source>
<translation type="unfinished" />
</message>
<message>
<source>REPEATS is {repeat_count}, but leave-one-site-out is deterministic. Set K to 2 or more, or REPEATS to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>RESPONSE is not set. Select the field to be modelled or, if every row is a presence, set KIND to presence_background.</source>
<translation type="unfinished" />
</message>
<message>
<source>RMSE by distance bin</source>
<translation type="unfinished" />
</message>
<message>
<source>RMSE of individual rows</source>
<translation type="unfinished" />
</message>
<message>
<source>RMSE of the best model</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius used (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds and block folds are faster.</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds are used: the samples are no closer to each other than the prediction locations are to the samples (Kolmogorov-Smirnov test, p = {p}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Random folds would produce a biased estimate of this map's error.</source>
<translation type="unfinished" />
</message>
<message>
<source>Random seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Reading the folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Reading the folds…</source>
<translation type="unfinished" />
</message>
<message>
<source>Reading was cancelled. Activate the tool again to retry.</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended design</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended design: {design}</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended: {design}, the simplest design whose W is close to the minimum ({statistics}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended: {design}, the simplest design whose match to the prediction area is comparable to the best ({statistics}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Reference points</source>
<translation type="unfinished" />
</message>
<message>
<source>References</source>
<translation type="unfinished" />
</message>
<message>
<source>Regression kriging ({citation}) added the kriged residuals to a least-squares trend.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rejected predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove</source>
<translation type="unfinished" />
</message>
<message>
<source>Repeat</source>
<translation type="unfinished" />
</message>
<message>
<source>Repeat {repeat} of {count}</source>
<translation type="unfinished" />
</message>
<message>
<source>Repeated observations at a location were averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Repeats</source>
<translation type="unfinished" />
</message>
<message>
<source>Report</source>
<translation type="unfinished" />
</message>
<message>
<source>Requires a response. With several responses, the longest range is used. If no range is identified, the default grid is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>Residuals</source>
<translation type="unfinished" />
</message>
<message>
<source>Residuals of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Response</source>
<translation type="unfinished" />
</message>
<message>
<source>Response (empty for presence-only data)</source>
<translation type="unfinished" />
</message>
<message>
<source>Response transformation</source>
<translation type="unfinished" />
</message>
<message>
<source>Response type</source>
<translation type="unfinished" />
</message>
<message>
<source>Responses for the autocorrelation range</source>
<translation type="unfinished" />
</message>
<message>
<source>Right: absolute error against the distance to the nearest training sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>Right: histogram of the residuals (observed minus predicted).</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows whose SITE is empty or NA, grouped by position: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no class, which are still assigned to a fold: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no earlier training data, used for training but not tested: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no fold in '{name}', excluded from training and testing: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no observed or no predicted value, excluded: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no usable coordinates, excluded: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with no value for '{name}', excluded: {row_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with the same value are held out together. Empty: the sites of the design.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows with the same value, such as a station or a training polygon, are held out together. Values that share a position are one site. Empty: each position is a site.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows within this time of the test period are excluded from its training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows within {time_buffer} of the period were also excluded from training.</source>
<translation type="unfinished" />
</message>
<message>
<source>Run metadata</source>
<translation type="unfinished" />
</message>
<message>
<source>Runs any Processing algorithms or models on the training rows of each fold, and scores their raster or vector predictions at the held-out rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>R² is one minus the ratio of the residual to the total sum of squares.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLE_SIZE and STANDARD_ERROR are both set. Set only one of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLE_SIZE is {size}, but the area has only {location_count} cells without a sample. Decrease SAMPLE_SIZE.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLE_SIZE is {total}, but {stratum_count} strata with a minimum of {minimum} points require {required_size}. Increase SAMPLE_SIZE, or decrease MIN_PER_STRATUM.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLING is infill, which adds to existing samples. Set INPUT to those samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLING is stratified, but a continuous map has no classes to serve as strata. Set STRATA to the raster from which the points were drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>SAMPLING is {sampling}, but INPUT was drawn by {recorded_sampling} random sampling. Set SAMPLING to auto.</source>
<translation type="unfinished" />
</message>
<message>
<source>SELECTION has no effect: it requires more than {count} predictors, and a model that uses predictors.</source>
<translation type="unfinished" />
</message>
<message>
<source>SITE values that differ only in case or spacing: {label_count}, such as '{first_label}' and '{second_label}'. They are separate sites unless they share a position. Correct the spelling if they denote the same site.</source>
<translation type="unfinished" />
</message>
<message>
<source>SITE values that share a position are one site: {label_count} values, such as '{first_label}' and '{second_label}', were merged into {site_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>SPACE is predictors, but no predictor is specified. Set PREDICTOR_RASTERS, or set PREDICTORS and TARGETS with the same fields.</source>
<translation type="unfinished" />
</message>
<message>
<source>STANDARD_ERROR applies only to a probability sample. Set SAMPLE_SIZE instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>STANDARD_ERROR is {standard_error}, which requires more than {max_size} points. Increase it.</source>
<translation type="unfinished" />
</message>
<message>
<source>STANDARD_ERROR requires the approximate RMSE of a continuous map. Set ANTICIPATED_ERROR, or set SAMPLE_SIZE instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>STRATA is not used, because INPUT records its own strata.</source>
<translation type="unfinished" />
</message>
<message>
<source>STRATA is set, but SAMPLING is simple. Unset STRATA, or change SAMPLING.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample locations</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample locations, coloured by test fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample size</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample-to-sample and prediction-to-sample nearest-neighbour distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples farther apart than the range are nearly uncorrelated, so blocks that assess transferability should be at least this wide.</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples with folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples with the recommended design</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples within this distance of a test sample are excluded from its training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sampling design</source>
<translation type="unfinished" />
</message>
<message>
<source>Score predictions</source>
<translation type="unfinished" />
</message>
<message>
<source>Score separately by</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores are computed against individual rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores are computed against the mean at each location.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores by '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores by fold</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores from these folds are optimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores from these folds are pessimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores models of a continuous, categorical or presence response on held-out samples, under each design stored in the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores of held-out predictions</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Search, for example for IDW, TIN or grid</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a design with Compare designs, which requires no range.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select a model</source>
<translation type="unfinished" />
</message>
<message>
<source>Select an algorithm</source>
<translation type="unfinished" />
</message>
<message>
<source>Select and set up the algorithms</source>
<translation type="unfinished" />
</message>
<message>
<source>Select one or more runs. Their output files are not overwritten.</source>
<translation type="unfinished" />
</message>
<message>
<source>Select runs from the Processing history</source>
<translation type="unfinished" />
</message>
<message>
<source>Select the samples and the response, then add each algorithm to compare.</source>
<translation type="unfinished" />
</message>
<message>
<source>Selected parameter values (JSON)</source>
<translation type="unfinished" />
</message>
<message>
<source>Selected predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>Set ALGORITHM_OUTPUT to the output of '{algorithm}' that contains the prediction: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Set PREDICTION to the band or field of the algorithm's output that contains the prediction: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Set PREDICTOR_RASTERS, or set PREDICTORS with either TARGETS or TARGET_RASTERS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Set a prediction area to assess whether the design represents that area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings of the design '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Show the value for qgis_process, scripts and models.</source>
<translation type="unfinished" />
</message>
<message>
<source>Site field</source>
<translation type="unfinished" />
</message>
<message>
<source>Sites with no value for '{name}', imputed with its mean: {site_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sites within {buffer} m of a test sample were excluded from its training set.</source>
<translation type="unfinished" />
</message>
<message>
<source>Size ratio of the largest to the smallest fold, in the least balanced class</source>
<translation type="unfinished" />
</message>
<message>
<source>Some scores are based on fewer rows than others (same_rows is 0), so they are not directly comparable.</source>
<translation type="unfinished" />
</message>
<message>
<source>Space-time folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial Folds requires {names} in QGIS's Python. Install with 'apt install {packages}' on Debian or Ubuntu, 'conda install {names}' in conda, or the OSGeo4W installer on Windows; then restart QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial outliers, far from all the other samples: {outlier_count}, such as row {row} at {coordinates}. Check for a mistyped coordinate, a reversed axis order, or 0 used as NoData.</source>
<translation type="unfinished" />
</message>
<message>
<source>Specify a prediction area to check whether this design matches the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stated by the map, and consistent with the sample: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stated by the map, and contradicted by the sample: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Status of the variogram fit</source>
<translation type="unfinished" />
</message>
<message>
<source>Stehman (2014)</source>
<translation type="unfinished" />
</message>
<message>
<source>Strata</source>
<translation type="unfinished" />
</message>
<message>
<source>Strata with no usable point ({names}) have {area} ha, {percent}% of the sampled area. The estimates exclude them, and the upper bound of each class's area includes them. Observe at least two points in each stratum.</source>
<translation type="unfinished" />
</message>
<message>
<source>Strata with one usable point: {names}. Their variance cannot be estimated, so the standard errors use its upper bound.</source>
<translation type="unfinished" />
</message>
<message>
<source>Strata without observations ({area} ha) were excluded.</source>
<translation type="unfinished" />
</message>
<message>
<source>Suitability: {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Summary</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGETS contains {polygon_count} polygons, too few to represent the prediction locations: the minimum is {min_polygon_count}. If the polygons delimit the prediction area, pass them as BOUNDARY.</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGETS has {polygon_count} polygons. Each value is for one interior point, and is not the polygon's mean. For means, predict on a grid and run zonal statistics.</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGETS must have a field for each of the model's predictors: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGET_RASTERS cover another region, or differ from the predictors of the samples, but these models use coordinates: {models}. They assume that the spatial pattern of the samples persists, and can understate a change. The samples cannot test that assumption.</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGET_RASTERS cover another region, or differ from the predictors of the samples, so the default models are those that use no coordinates. To also interpolate the samples' residuals, select the model regression_kriging.</source>
<translation type="unfinished" />
</message>
<message>
<source>TARGET_RASTERS must have exactly one band for each predictor, with the same name. The predictors are: {predictor_names}. The target bands that have data are: {band_names}. A band's name is its description, or the name of a single-band layer. Add or rename layers, or list the unused bands in EXCLUDE_PREDICTORS.</source>
<translation type="unfinished" />
</message>
<message>
<source>THRESHOLD is {threshold}, but must be finite, and applies only to a continuous response. Unset THRESHOLD.</source>
<translation type="unfinished" />
</message>
<message>
<source>THRESHOLD is {threshold}, but no sample of '{name}' is above {bound}. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation type="unfinished" />
</message>
<message>
<source>THRESHOLD is {threshold}, but no sample of '{name}' is negative. Enable ALLOW_NEGATIVE if negative values are possible. Otherwise set MINIMUM to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>TRANSFORM auto could not cross-validate {model} within the training rows, so the response was not transformed. Set TRANSFORM to none or log.</source>
<translation type="unfinished" />
</message>
<message>
<source>TRANSFORM is auto: each fit decides from its own training rows whether to use the log transform.</source>
<translation type="unfinished" />
</message>
<message>
<source>TRANSFORM log requires a continuous response, but '{name}' has KIND {kind}. Set TRANSFORM to none or auto.</source>
<translation type="unfinished" />
</message>
<message>
<source>TRANSFORM log requires a non-negative response, but the minimum of '{name}' is {minimum}. Set TRANSFORM to none or auto.</source>
<translation type="unfinished" />
</message>
<message>
<source>Target rasters (another year, scenario or region)</source>
<translation type="unfinished" />
</message>
<message>
<source>Target standard error (instead of a sample size)</source>
<translation type="unfinished" />
</message>
<message>
<source>Test rows by class of '{name}' and fold</source>
<translation type="unfinished" />
</message>
<message>
<source>Test samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Text fields that contain only numbers, exported as text: {names}. To export numbers, change their type with Refactor fields.</source>
<translation type="unfinished" />
</message>
<message>
<source>That threshold was at least 0.1 standard deviations.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC compares rows only within their group.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC is that of the weighted held-out predictions, and the cut-off maximises their true skill statistic.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC ranks the presences against the training background. It applies to the target rasters only if the species responds to their predictors in the same way, which the samples cannot test, and it excludes any error in the target rasters themselves.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC requires both presences and absences in OBSERVED. Observe more points, or set KIND to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>The AUC was estimated with each point weighted by the area that it represents. Its standard error was obtained by linearisation, and its {level}% confidence interval on the logit scale.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Brier score is the mean squared error of the predicted probabilities.</source>
<translation type="unfinished" />
</message>
<message>
<source>The CRS of the X and Y fields, or of a layer that has none. Empty: WGS 84 for fields named like lon and lat.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Gaussian process was not conditioned on the samples' local residuals.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Gaussian process, on which the estimate is based, could not be fitted. Check the samples for extreme values, or run Cross-validate models with kNNDM folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The PRESENCE field '{name}' marks no row as a presence. Select another field.</source>
<translation type="unfinished" />
</message>
<message>
<source>The QGIS Processing algorithm '{title}' was run on each training set, and its output was read at the held-out samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The TIME field '{name}' is empty. Select another field.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Voronoi polygons of the sites, dissolved by fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Wasserstein distance W between the test-to-training and the prediction-to-sample nearest-neighbour distances was {distance} (Milà et al. 2022; Linnenbrink et al. 2024).</source>
<translation type="unfinished" />
</message>
<message>
<source>The accuracy metrics: the pooled rows first, then those of each subset.</source>
<translation type="unfinished" />
</message>
<message>
<source>The algorithm '{algorithm}' does not exist. Check the id, which the toolbox shows as a tooltip, and that its provider is enabled.</source>
<translation type="unfinished" />
</message>
<message>
<source>The analysis used Spatial Folds {version}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The approximate number of locations that represent a boundary or a raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area of applicability follows Meyer and Pebesma (2021), with the dissimilarity index divided by its threshold under the kNNDM folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area to sample cannot be transformed to the CRS of INPUT. Check the CRS of each layer, and restrict the area with BOUNDARY.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area to sample. With a map, only the cells inside it are sampled.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area under the ROC curve (AUC) accounts for differences in prevalence between folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The assignment was repeated {repeat_count} times.</source>
<translation type="unfinished" />
</message>
<message>
<source>The autocorrelation range is {range}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The autocorrelation range requires a RESPONSE. Set RESPONSE to the field that will be modelled.</source>
<translation type="unfinished" />
</message>
<message>
<source>The autocorrelation range, beyond which samples are treated as independent. Empty: all distances are matched.</source>
<translation type="unfinished" />
</message>
<message>
<source>The axis order is probably reversed: with X and Y exchanged, the samples lie in the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The background is {cell_count} cells of {area}, each with a value for every predictor.</source>
<translation type="unfinished" />
</message>
<message>
<source>The band 'present' is 1 where the prediction exceeds {cutoff}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The band that contains the predictions.</source>
<translation type="unfinished" />
</message>
<message>
<source>The bands {names} have no descriptions, so they were matched by layer name and band number. Check that TARGET_RASTERS has the same band order.</source>
<translation type="unfinished" />
</message>
<message>
<source>The baseline predicted a constant suitability of 0.5.</source>
<translation type="unfinished" />
</message>
<message>
<source>The baseline predicted the mean of the training rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The baseline predicted the most frequent class of the training rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The baseline predicted the prevalence in the training rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The best model does not differ significantly from: {models}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The best value of {name}, {value}, is at the edge of the grid. If values beyond it are valid, add them to the values to tune.</source>
<translation type="unfinished" />
</message>
<message>
<source>The blocks ({scale} m) are smaller than the autocorrelation range ({range} m), so test and training samples remain correlated. To evaluate spatial transfer, increase BLOCK_SIZE.</source>
<translation type="unfinished" />
</message>
<message>
<source>The blocks, with their fold and number of samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The categorical predictors were {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The categories are: {names}. If the predictor is continuous, add it to CONTINUOUS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cells of band 1 that are not NoData define the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes are counted in each fold, with a warning if a fold lacks one. The folds are not stratified.</source>
<translation type="unfinished" />
</message>
<message>
<source>The computer has no network access: use its package manager, or a model that does not require scikit-learn.</source>
<translation type="unfinished" />
</message>
<message>
<source>The confidence interval is from a jackknife over the folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The confusion matrix was estimated in proportions of area. Overall, user's and producer's accuracies, class areas and their standard errors follow {source}, without a finite population correction. The reference labels were assumed to be correct.</source>
<translation type="unfinished" />
</message>
<message>
<source>The continuous Boyce index follows Hirzel et al. (2006).</source>
<translation type="unfinished" />
</message>
<message>
<source>The coordinates of {parameter} are '{x}' and '{y}', in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The coordinates of {parameter} are '{x}' and '{y}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The covariance matrix of the samples is numerically singular. Select another model or, for kriging, specify a fixed variogram with a nugget.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cross-validation score does not apply outside the area of applicability (AOA). The AOA does not imply that predictions are accurate inside it, or inaccurate outside it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cut-off for the true skill statistic (TSS; Allouche et al. 2006) was chosen on other folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The design '{name}' was built on different points. Build the design from the same rows, in the same order.</source>
<translation type="unfinished" />
</message>
<message>
<source>The design is built on the {presence_count} presences. The {background_count} background points are then added to its folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The distributions match, so these folds represent the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The easting or longitude, if the samples have no geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>The ensemble was a weighted mean of {models}, with weights fitted by stacking ({citation}) in a spatial cross-validation within the training rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimate is for the predictor values of the target rasters. It assumes that their relationship to the response is the same as at the samples, which the samples cannot test, and it excludes any error in the target rasters themselves.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimate requires at least two classes, but the samples have one. Add samples of another class, or select another RESPONSE.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimate requires at least {min_site_count} sites. Usable sites: {site_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimated RMSE is {percent}% below the RMSE of the mean baseline.</source>
<translation type="unfinished" />
</message>
<message>
<source>The estimator was {model}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The exponent of distance in inverse distance weighting.</source>
<translation type="unfinished" />
</message>
<message>
<source>The family of the variogram model. auto: the best-fitting family; for a fixed variogram, exponential.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field '{requested_name}' already exists, so the new field is named '{name}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field to model. Rows without a value are excluded, and the log counts them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field with the exclusion radius or the times of '{name}' is missing, so its folds would leak test data into training. Build the folds again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field with the sites of '{name}' is missing, so its folds would leak test data into training. Build the folds again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fields whose autocorrelation range is estimated.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first group, '{name}', is shown.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first row includes the error of model selection: each sample was predicted with stacking weights estimated without its region. It can therefore differ from every candidate's row, even if one candidate has all the weight in the final map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first row is the estimate to report: it weights the held-out predictions to represent the prediction area. The unweighted estimate counts all samples equally. The first row is the better of the two if the prediction area is easier to predict than the held-out samples, and the worse if it is more difficult.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first {visible_count} of {row_count} rows are shown.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fold field is named '{name}', because '{requested_name}' already exists or is too long for the output format.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fold sizes are uneven: the largest has {max_count} {subset} and the smallest {min_count}. In Block folds, smaller or Voronoi blocks can reduce the imbalance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folds are stratified by this field. A continuous field is divided at its quartiles.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folds exclude {row_count} rows in total, which exceeds the export's limit of {max_count}. Use kNNDM or block folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folds must have equal sizes: use block folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folds were built for a RASTER that is smaller than the predictor rasters. Set RASTER again, so that the background is sampled within that raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>The function '{name}' was supplied by the user.</source>
<translation type="unfinished" />
</message>
<message>
<source>The grid covers these polygons and is clipped to them. They are also the prediction area for the Wasserstein distance (W).</source>
<translation type="unfinished" />
</message>
<message>
<source>The grid extends beyond the extent instead of being stretched to fit it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The grid has {nx} × {ny} cells of {width} × {height} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>The held-out prediction and residual of each row, for each design and model.</source>
<translation type="unfinished" />
</message>
<message>
<source>The held-out predictions. Select several fields to compare models.</source>
<translation type="unfinished" />
</message>
<message>
<source>The hexagons measure {size} m between opposite sides.</source>
<translation type="unfinished" />
</message>
<message>
<source>The history has no run that wrote a layer. Use Add algorithm.</source>
<translation type="unfinished" />
</message>
<message>
<source>The importance of the predictors: one number for each, or pairs such as elevation=2. Empty: equal weights.</source>
<translation type="unfinished" />
</message>
<message>
<source>The index of {parameter} does not match the index of the other inputs. Align them, or pass an array to match rows by position.</source>
<translation type="unfinished" />
</message>
<message>
<source>The installed scikit-learn is not usable ({reason}), so a compatible version will be installed in the QGIS profile.</source>
<translation type="unfinished" />
</message>
<message>
<source>The integers of '{name}' may be class codes or measurements. Set KIND to classes or to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer '{name}' contains the response of all samples, but not at their positions, so the held-out rows cannot be removed from it. Replace it with @train, or derive it from @train in a model.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer '{name}' contains the samples: {matched_count} of its {feature_count} features are rows of INPUT, and only those are used.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer contains no design. Build folds first, or select a field of fold labels as FOLD_FIELD.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer contains no design. Build folds first.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer contains several designs ({names}). Select one as FOLD_FIELD.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer has changed since '{name}' was built: {row_count} rows no longer have their stored distance. No distance to the training data has decreased, but the design should be rebuilt.</source>
<translation type="unfinished" />
</message>
<message>
<source>The locations where the model will predict: points, or at least 30 small polygons such as grid cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The log reports that a model requires scikit-learn, or that scikit-learn cannot be imported.</source>
<translation type="unfinished" />
</message>
<message>
<source>The log transform requires a non-negative response. Set TRANSFORM to none.</source>
<translation type="unfinished" />
</message>
<message>
<source>The majority class baseline has an accuracy of {percent}%.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map and its error estimate refer to the mean at each position: {row_count} rows are aggregated to {mean_count} means.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map covers these polygons. Empty: the cells where all predictor rasters have values.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map error cannot be estimated from the samples. {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>The map extrapolates far beyond the samples, so the score is likely to be optimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map values are relative suitabilities from 0 to 1, not probabilities.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map was predicted by {model}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map was treated as a domain of the sampled area, which extends beyond it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map's exceedance band as a separate layer. It requires an exceedance threshold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map's stated uncertainty</source>
<translation type="unfinished" />
</message>
<message>
<source>The maximum proportion of the sites in any one fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mean error (predicted minus observed), mean absolute error and mean squared error were estimated as area-weighted means under that design (Brus et al. 2011). Their {level}% confidence intervals are Student's t intervals with Hall's (1992) correction for skewness. The RMSE and its bounds are square roots of those of the mean squared error. Errors include any measurement error of the observations.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mean over the whole map is {mean} ({level}% confidence interval {lower_bound} to {upper_bound}).</source>
<translation type="unfinished" />
</message>
<message>
<source>The mean squared error of a zone's mean was its squared bias plus the sum of the error covariances over all pairs of its locations (Wadoux and Heuvelink 2023). Each location's calibrated expected error was divided into bias and variance in the proportion expected by a Gaussian process. The posterior correlation of that process was averaged over a random sample of the locations. The {level}% intervals used Student's t, with degrees of freedom that matched the uncertainty of the estimated RMSE. They are model-based, and exclude any systematic measurement error.</source>
<translation type="unfinished" />
</message>
<message>
<source>The median distance from a prediction location to the nearest sample is {median} (Wasserstein distance W = {distance}).</source>
<translation type="unfinished" />
</message>
<message>
<source>The minimum distance between two sites of the same fold. Empty: derived from the number of folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The minimum side length of a block. Square blocks are stretched to fill the extent. Empty: about three blocks per fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The misclassification rate or RMSE that the target standard error assumes. Empty: 0.5, the worst case, or the RMSE that the map states.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model '{model}' cannot predict KIND {kind}. Select one of: {alternatives}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model '{model}' is not available.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model '{model}' requires predictors. Set PREDICTORS or PREDICTOR_RASTERS, or select another model.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model '{path}' cannot be opened. Check its path.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model function returned {value_count} values for {target_count} prediction locations. Return one prediction per location.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model is fitted in another tool: use Export folds, then Score predictions.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model is slow to fit, or there are many thousands of sites: use kNNDM.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model is {model}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model requires scikit-learn, which is installed but cannot be imported ({reason}). To repair the installation, run the algorithm 'Install scikit-learn'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model requires scikit-learn: run the algorithm 'Install scikit-learn'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was fitted in another tool, and you need a mask of where its cross-validation error does not apply.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model with the lowest error was {model}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The name of the algorithm's output. Required only if it has several.</source>
<translation type="unfinished" />
</message>
<message>
<source>The neighbourhood size of kriging and IDW, at most 500. Empty: all samples or, above 2,000 positions, the nearest ones and a subsample of the distant ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>The nominal coverage of the confidence intervals. 0.95 is usual for areas.</source>
<translation type="unfinished" />
</message>
<message>
<source>The nominal coverage of the error estimate's confidence interval, and of the prediction intervals.</source>
<translation type="unfinished" />
</message>
<message>
<source>The nominal coverage of the error estimate's confidence interval.</source>
<translation type="unfinished" />
</message>
<message>
<source>The northing or latitude, if the samples have no geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of pairs, mean distance and semivariance of each lag bin.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of points. Empty: 300, or 30 for infill sampling.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of repetitions of the design, which use consecutive seeds.</source>
<translation type="unfinished" />
</message>
<message>
<source>The number or label of the fold, as stored in the fold field.</source>
<translation type="unfinished" />
</message>
<message>
<source>The numbers of points in the map's classes are not proportional to their areas (chi-squared test, p &lt; 0.001), so INPUT is probably not a simple random sample, and the estimates are probably biased. If it was drawn by class, set SAMPLING to stratified.</source>
<translation type="unfinished" />
</message>
<message>
<source>The observations were raster cells within {polygon_count} polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output was not written.</source>
<translation type="unfinished" />
</message>
<message>
<source>The package index has no build of scikit-learn for this platform that is compatible with this QGIS's Python {python}, NumPy {numpy} and SciPy {scipy}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The parameter '{name}' of '{algorithm}'</source>
<translation type="unfinished" />
</message>
<message>
<source>The parameter values of one run as JSON, or a list of runs that each have the keys algorithm and inputs. Each reference to the samples becomes the fold's training layer. @train and @test name the training and test layers explicitly.</source>
<translation type="unfinished" />
</message>
<message>
<source>The parameters of '{algorithm}' are invalid: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>The points of a probability sample, as a layer or a table with coordinates.</source>
<translation type="unfinished" />
</message>
<message>
<source>The points on MAP represent {area} ha, but MAP has only {map_area} ha. Keep the points that are outside MAP in INPUT, even without observations, and check the CRS of MAP.</source>
<translation type="unfinished" />
</message>
<message>
<source>The points were selected purposively, by convenience or by infill sampling, or were used for training: use Map with error estimate.</source>
<translation type="unfinished" />
</message>
<message>
<source>The polygons contain {cell_count} cells, of which {sampled_count} are used: at most {max_cell_count} per polygon.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction area is defined by several parameters: {kinds}. Set only one of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction area lies within the sampled region: the error estimate is then pessimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction area stored with the folds is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction grid has no values for the fields {names}. Provide these predictors as PREDICTOR_RASTERS or TARGET_RASTERS, or predict at TARGETS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction grid has no values for the fields {names}. Provide these predictors as PREDICTOR_RASTERS, or predict at TARGETS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The prediction locations, once per group, with a field for each raster band.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictions are not classes of '{name}', which are: {classes}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictions are not probabilities. Rescale them to the range 0 to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictor '{name}' contains integers from {minimum} to {maximum} that could be class codes or measurements. Add the predictor to CATEGORICAL or CONTINUOUS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictor '{name}' has the categories {categories}, but its band in TARGET_RASTERS has the class names {class_names}. Label the band's classes with those categories, or store the band's codes in the field.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictor '{name}' has {level_count} categories, which exceeds the limit of {max_level_count}. Merge categories, or add the predictor to EXCLUDE_PREDICTORS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictor '{name}' has {level_count} distinct integers at the samples, which suggests class codes, but TARGETS has {unsampled_count} other values. Add the predictor to CATEGORICAL or CONTINUOUS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictors are not used: only the models {models} support predictors.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictors are read from TARGET_RASTERS as follows: {pairs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictors have no effect in geographic space. Set SPACE to predictors, or unset the predictor parameters.</source>
<translation type="unfinished" />
</message>
<message>
<source>The predictors were {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The probability of misclassification was regressed on the predicted class probabilities and the distance in predictor space, and averaged over the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The probability of misclassification was regressed on the predicted class probabilities, the classes of the nearest samples and any distance in predictor space, and averaged over the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The random forest ({citation}) had {tree_count} scikit-learn trees ({library_citation}), each fitted to a bootstrap sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>The random seed was {seed}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The range depends on direction (anisotropy): {min_range} m towards {min_azimuth}°, and {max_range} m towards {max_azimuth}°. Base the block size on the longer range.</source>
<translation type="unfinished" />
</message>
<message>
<source>The raster from whose classes the points were drawn, if that is not the map. A layer from Draw sample locations records its own strata.</source>
<translation type="unfinished" />
</message>
<message>
<source>The raster map to validate, categorical or continuous.</source>
<translation type="unfinished" />
</message>
<message>
<source>The rasters {names} have no area in common. Check their extents and CRSs, and merge tiles of one variable into one raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reference value of each point: a class name or code, a measurement, or 1 for presence and 0 for absence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reference values. For probabilities, 1 for presence and 0 for absence.</source>
<translation type="unfinished" />
</message>
<message>
<source>The remaining points of each stratum represent its whole area. The estimates are biased if the missing points differ from them, for example by being harder to reach or to interpret.</source>
<translation type="unfinished" />
</message>
<message>
<source>The repetition of the design, counted from 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The report has no plots, because matplotlib is not installed.</source>
<translation type="unfinished" />
</message>
<message>
<source>The requested number of folds. It is reduced if there are fewer blocks or sites.</source>
<translation type="unfinished" />
</message>
<message>
<source>The residuals are spatially clustered (Moran's I = {morans_i}), so the pooled RMSE can understate the error in some regions. Inspect the residual map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The rows that the design excludes from this fold's training set, or that have no fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The run ran out of memory. Close other programs, or reduce the number of samples or prediction locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>The run was cancelled, and no output was written.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same data and seed produce the same result, in any row order.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample has {point_count} points instead of {total}, because MAP has too few valid cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample size assumes a misclassification rate of {rate}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample size assumes an RMSE of {rmse}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample size assumes the worst case, a misclassification rate of 0.5. A lower ANTICIPATED_ERROR reduces it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample size was set for a standard error of {standard_error} in the overall accuracy or mean error.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sample was drawn from only a part of MAP. All estimates and areas apply to that part; the whole map has {map_area} ha.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sampled classes of '{name}' are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples are clustered, and you need the error of the map from a small number of model fits.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples are clustered: the error estimate can be as low as half the true error.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples are farther from each other than from the prediction locations, so the score is likely to be pessimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples are random or evenly distributed and you need the error of their map: blocks overestimate it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples are random or evenly distributed over the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples cannot be transformed to {crs}, the CRS of the algorithm's extent. Specify the extent in the CRS of the samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples cover the map in geographic space but not in predictor space, so folds that match only geographic distances produce an optimistically biased score. 'Map with error estimate' accounts for this difference.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples cover the prediction area well, so large test-to-training distances would overestimate the error.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sampling units were map cells, drawn with replacement and with probability proportional to their area on the WGS 84 ellipsoid.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sampling units were map cells, drawn without replacement.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score is based on only {row_count} rows. The omitted rows are usually the hardest to predict, so it probably understates the error of a complete map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score is computed against the mean at each position. Against individual rows, the RMSE is {rmse}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score is the mean of {repeat_count} repeats, whose standard deviation is {standard_deviation}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The score remains optimistically biased: up to {excess}% of the samples are still closer to their training data than the prediction locations are, and {fold_count} folds are limited by MIN_TRAIN. Decrease MIN_TRAIN, or restrict the prediction area to the sampled region.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scored rows may not represent the prediction area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scores are valid only if no row was used to train the model that predicted it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scores assume that all rows have equal weights, so they are biased for a stratified sample of a map. For a probability sample, use Validate a map with independent samples (validatemap; validate_map in Python).</source>
<translation type="unfinished" />
</message>
<message>
<source>The second repeat has the same folds as the first, so it is redundant. Set REPEATS to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sill minus the nugget, in squared units of the response.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sites are clustered, so near neighbours remain in the training set: use kNNDM or NNDM.</source>
<translation type="unfinished" />
</message>
<message>
<source>The space in which test and prediction distances are matched. geographic: between locations. predictors: between the standardised predictor values.</source>
<translation type="unfinished" />
</message>
<message>
<source>The space-time design '{name}' treats background points as samples, which can inflate the score. Build the design on the presences only, and set PREDICTOR_RASTERS to generate background points. Alternatively, build another design with PRESENCE set to '{response}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The squared error that a Gaussian process ({citation}) expected of each prediction was calibrated against the held-out squared errors by log-linear ridge regression, and averaged over the prediction area. The {level}% prediction intervals are weighted quantiles of the held-out errors, scaled by their expected magnitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>The squared error was regressed on the prediction and the distance in predictor space by log-linear ridge regression, and averaged over the prediction area. The {level}% prediction intervals are weighted quantiles of the held-out errors, scaled by their expected magnitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>The standard error of the overall accuracy, such as 0.02, or of a continuous map's mean error, in its units. The sample size is computed from it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The step '{step}' of the model '{model}'</source>
<translation type="unfinished" />
</message>
<message>
<source>The strata were compact parts of the area, of nearly equal size.</source>
<translation type="unfinished" />
</message>
<message>
<source>The strata were intervals between quantiles of the mapped values.</source>
<translation type="unfinished" />
</message>
<message>
<source>The strata were the map's classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The style of {parameter} was not saved as {default_name}, which another dataset would also load. The style was saved as {name}: apply it with Load Style, or specify another file name.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test set of the fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The training set of the fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>The value is censored, beyond the limit of detection, and omitting such values would bias the map. Substitute a number, such as half of a lower limit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The value of each band at each sample is added to the exported data.</source>
<translation type="unfinished" />
</message>
<message>
<source>The values were sampled from a final map at its own training points: that measures the training error. The rows are a stratified sample of a map: these scores assume equal weights, so use Validate a map with independent samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variance of a stratum with one point was replaced by its upper bound.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram family of the fit to all samples was: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram is fitted up to this distance. Empty: a third of the diagonal of the samples' extent.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram is flat (pure nugget), so the predictions are close to the sample mean. Add predictors, or sample more densely.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram uses {subsample_size} of the {position_count} positions, drawn at random.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights of {model_count} candidate models were estimated from held-out predictions by stacking ({citation}). The models with a positive weight were: {models}. For validation, the weights were re-estimated without the region of each held-out sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>The zonal statistics count all prediction locations equally, and have no areas or totals. If each location represents a square cell, set CELL_SIZE.</source>
<translation type="unfinished" />
</message>
<message>
<source>The zonal statistics describe the map, and its errors can bias them. For unbiased class areas with confidence intervals, use Draw sample locations (drawsample) and Validate a map with independent samples (validatemap).</source>
<translation type="unfinished" />
</message>
<message>
<source>The zone around each test site that contains no training samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>The zones with the fields area_ha, mean and total, the confidence bounds of the mean and the total, and the proportion outside the area of applicability. The last row describes the whole map, and has 'map' in the field 'scope'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {level}% confidence interval is based on a leave-one-region-out jackknife (Efron and Stein 1981). Its width was calibrated on maps whose true error is known.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {level}% confidence intervals are from a jackknife (Efron and Stein 1981) that omitted each of {group_count} groups of samples in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {level}% confidence intervals of areas and of the overall accuracy are score intervals for a weighted sum of proportions (Martín Andrés et al. 2012). Those of user's and producer's accuracies combine score intervals by the method of variance estimates recovery (Donner and Zou 2012).</source>
<translation type="unfinished" />
</message>
<message>
<source>The {row_count} samples formed {site_count} sites, each of which was held out as a unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {tree_count} extremely randomised trees ({citation}) used the coordinates along four directions ({coordinates_citation}), in addition to any predictors.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are no predictions for design '{design}', model '{model}' and repeat {repeat}. The designs are {designs}, and the models are {models}.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are {site_count} polygon or multi-position sites, but this method supports at most {max_count}. Use block or location folds on points.</source>
<translation type="unfinished" />
</message>
<message>
<source>These fields are functions of the response, so they are NULL in the test layer: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>These samples were the presences.</source>
<translation type="unfinished" />
</message>
<message>
<source>They were assigned at random to {k} folds (Wadoux et al. 2021).</source>
<translation type="unfinished" />
</message>
<message>
<source>They were divided into {k} folds by k-means clustering on {features}.</source>
<translation type="unfinished" />
</message>
<message>
<source>They were divided into {k} folds in which no two sites were closer than {radius} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>They were divided into {k} folds of mutually distant sites.</source>
<translation type="unfinished" />
</message>
<message>
<source>They were divided into {k} folds, as specified in '{field}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>They were grouped into spatial blocks, which were assigned to {k} folds (Roberts et al. 2017; Valavi et al. 2019).</source>
<translation type="unfinished" />
</message>
<message>
<source>They were grouped into {block_count} spatial blocks (shape: {shape}; median side {block_scale} m), which were assigned to {k} folds ({assignment} assignment; Roberts et al. 2017; Valavi et al. 2019).</source>
<translation type="unfinished" />
</message>
<message>
<source>They were not corrected for the errors of the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design has no fold polygons, so BLOCKS was not written.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design has {k} folds. The median distance from a test sample to the nearest training sample is {median}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design matches the prediction area, so the confidence interval applies to the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design stores each background point in the fold of its nearest presence, which inflates the scores of local models. Build the folds again before you use the design in another tool.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design's test distances are longer than those of the prediction area, so the score is pessimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>This design's test distances are shorter than those of the prediction area, so the score is optimistically biased.</source>
<translation type="unfinished" />
</message>
<message>
<source>This text is not a JSON list of runs that each have the keys algorithm and inputs. Correct it to return to the list.</source>
<translation type="unfinished" />
</message>
<message>
<source>This validation assigns the background points of '{name}' to random folds, instead of the stored folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>This version of QGIS cannot store one of the values. Use QGIS 3.24 or later.</source>
<translation type="unfinished" />
</message>
<message>
<source>Threshold of the dissimilarity index</source>
<translation type="unfinished" />
</message>
<message>
<source>Time</source>
<translation type="unfinished" />
</message>
<message>
<source>Time buffer (days, for dates)</source>
<translation type="unfinished" />
</message>
<message>
<source>Time field</source>
<translation type="unfinished" />
</message>
<message>
<source>To fit the variogram, leave the nugget, partial sill and range parameter empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>Too few samples: at least {min_site_count} sites (distinct positions or SITE values) are required, and INPUT has {site_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Train on the past only</source>
<translation type="unfinished" />
</message>
<message>
<source>Training samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Training samples must be distant from test samples, which this design does not ensure. Use NNDM or a buffer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training, excluded and test samples of fold {fold}, a typical one of the {k} folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>Treat rows at one position as separate samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Typical block size (metres)</source>
<translation type="unfinished" />
</message>
<message>
<source>Under '{design}', {model} completed {completed_count} of {attempted_count} folds; the other folds had too few training sites, could not be fitted, or had no held-out row within the model's output. Rows with no prediction: {null_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Under {design}, the best model of '{response}' is {model}, with {score}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Unweighted kNNDM cross-validation</source>
<translation type="unfinished" />
</message>
<message>
<source>Upper bound of the confidence interval</source>
<translation type="unfinished" />
</message>
<message>
<source>Use the autocorrelation range as block size</source>
<translation type="unfinished" />
</message>
<message>
<source>Used if there is no block size. If only one grid dimension is given, the other is chosen so that the blocks are nearly square.</source>
<translation type="unfinished" />
</message>
<message>
<source>Validate a map with independent samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation of '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation sample</source>
<translation type="unfinished" />
</message>
<message>
<source>Value</source>
<translation type="unfinished" />
</message>
<message>
<source>Values at the prediction locations</source>
<translation type="unfinished" />
</message>
<message>
<source>Values of '{name}' with no usable sample, excluded: {values}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values to tune</source>
<translation type="unfinished" />
</message>
<message>
<source>Variogram</source>
<translation type="unfinished" />
</message>
<message>
<source>Variogram model</source>
<translation type="unfinished" />
</message>
<message>
<source>Variogram of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Variogram: {model}, nugget {nugget}, partial sill {partial_sill}, range parameter {range_parameter} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>Version of scikit-learn</source>
<translation type="unfinished" />
</message>
<message>
<source>Voronoi polygons are smaller where samples are dense, which balances the folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>WEIGHTS must contain one number per predictor, at least one of which is greater than 0, but is '{weights}'. List the weights in the order {names}, or specify pairs such as {example}=2.</source>
<translation type="unfinished" />
</message>
<message>
<source>Wasserstein distance (W) between test and prediction distances</source>
<translation type="unfinished" />
</message>
<message>
<source>Wasserstein distance (W) of the recommended design</source>
<translation type="unfinished" />
</message>
<message>
<source>Wasserstein distance W = {w}; the prediction locations are on average {distance} from a sample</source>
<translation type="unfinished" />
</message>
<message>
<source>We added {point_count} locations to the existing samples by spatial infill sampling. The area was represented by a systematic set of candidates. At each step, we added the candidate that most reduced the mean squared distance from the candidates to their nearest sample. These locations are not a probability sample.</source>
<translation type="unfinished" />
</message>
<message>
<source>We compared {design_count} cross-validation designs with the prediction area, and selected the simplest one whose Wasserstein distance was close to the minimum.</source>
<translation type="unfinished" />
</message>
<message>
<source>We computed the area of applicability (Meyer and Pebesma 2021) from the weighted, standardised predictors {names}. Its threshold of {threshold} is the outlier-removed maximum of the dissimilarity index of the held-out samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>We computed the omnidirectional variogram of {variable} in 15 equal lag bins, merging bins with few pairs, and fitted the {variogram} model by least squares, weighted by the number of pairs over the squared lag. Its effective range guides the size of blocks (Roberts et al. 2017).</source>
<translation type="unfinished" />
</message>
<message>
<source>We cross-validated these models: {models}.</source>
<translation type="unfinished" />
</message>
<message>
<source>We modelled '{name}' from {row_count} observations at {location_count} locations.</source>
<translation type="unfinished" />
</message>
<message>
<source>We tuned {names} by nested cross-validation: within each training set, {candidate_count} parameter combinations were compared by {metric} on inner folds that imitated the outer design, and the best was refitted.</source>
<translation type="unfinished" />
</message>
<message>
<source>We used nearest neighbour distance matching leave-one-out cross-validation (NNDM; Milà et al. 2022), with the {rule} rule and a minimum training proportion of {min_train}.</source>
<translation type="unfinished" />
</message>
<message>
<source>We used nearest neighbour distance matching leave-one-out cross-validation (NNDM; Milà et al. 2022).</source>
<translation type="unfinished" />
</message>
<message>
<source>We used {k}-fold nearest neighbour distance matching (kNNDM; Linnenbrink et al. 2024), followed by a local search that lowered the Wasserstein distance further.</source>
<translation type="unfinished" />
</message>
<message>
<source>We validated the map at {point_count} points of a simple random sample, which represent {area} ha.</source>
<translation type="unfinished" />
</message>
<message>
<source>We validated the map at {point_count} points of a stratified random sample, which represent {area} ha in {stratum_count} strata of {min_size} to {max_size} points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of the models</source>
<translation type="unfinished" />
</message>
<message>
<source>When not to use it:</source>
<translation type="unfinished" />
</message>
<message>
<source>When to use it:</source>
<translation type="unfinished" />
</message>
<message>
<source>Where the skewness of the training response exceeded {threshold}, the model was also fitted to its logarithm, and the two fits were combined by stacking ({citation}).</source>
<translation type="unfinished" />
</message>
<message>
<source>With K set to {k}, all samples lie on one colour of the checkerboard. Change BLOCK_SIZE or K, or set ASSIGNMENT to balanced.</source>
<translation type="unfinished" />
</message>
<message>
<source>With fewer than {min_site_count} sites, the coverage of the confidence interval and of any prediction intervals is untested, and the intervals can be too narrow.</source>
<translation type="unfinished" />
</message>
<message>
<source>With fewer than {site_count} sites, a k-fold error estimate is unreliable. Report leave-one-site-out cross-validation instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>With more than {position_count} sample locations, kriging and IDW use a local search neighbourhood: the nearest samples, and a thinned subset of the more distant ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>With no coordinates and fewer than {fold_count} folds, the confidence interval treats blocks of consecutive rows as independent. The interval is too narrow if the errors are spatially autocorrelated.</source>
<translation type="unfinished" />
</message>
<message>
<source>With one time period, K must be 2 or more, and TIME_BUFFER and PAST_ONLY cannot apply. Increase K_TIME, or check TIME.</source>
<translation type="unfinished" />
</message>
<message>
<source>With the background of each BY group, {row_count} rows exceed the limit of {max_row_count}. Decrease N_BACKGROUND, or map fewer groups at once.</source>
<translation type="unfinished" />
</message>
<message>
<source>Writes the data and the training and test splits to a directory, with loader scripts for caret, rsample, mlr3, biomod2 and scikit-learn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Writes the training, test and excluded samples of one fold as separate layers, with the design's exclusions applied.</source>
<translation type="unfinished" />
</message>
<message>
<source>Wrong or missing parameter value: {label}</source>
<translation type="unfinished" />
</message>
<message>
<source>X field of a table</source>
<translation type="unfinished" />
</message>
<message>
<source>X has {row_count} rows, but the folds were built for {expected_count}. Build the folds from the same rows, in the same order.</source>
<translation type="unfinished" />
</message>
<message>
<source>X_FIELD and Y_FIELD replace the layer's own geometry, in the outputs too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Y field of a table</source>
<translation type="unfinished" />
</message>
<message>
<source>You can collect new observations: to estimate a map's accuracy and class areas without bias or, with infill sampling, to improve the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>You cannot collect new observations: Map with error estimate uses the existing samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>You fit models in R or Python, and need the splits with their exclusions.</source>
<translation type="unfinished" />
</message>
<message>
<source>You fit models in R or Python: Export folds writes all folds at once.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have cross-validated the model, and now need its predictions.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have folds, and need to compare models or designs.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have monitoring stations or repeated measurements, and need the error at an unsampled location.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have observed a stratified or simple random sample of the map, such as one from Draw sample locations, and did not use it to make the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>You must report the score of one specific cross-validation design: use Cross-validate models.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need a block size or a buffer distance to test transferability to a new area.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need a map of a continuous variable, of classes or of a species' distribution, with an estimate of its accuracy.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need folds and have not chosen a design. It requires only the samples and the prediction area, and writes the recommended folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need only the built-in models: Cross-validate models is faster.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the closest match to the prediction distances, and one model fit per site is affordable.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the error at one fixed distance from the training samples, such as the autocorrelation range.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the error of a map, whose prediction distances vary: use NNDM.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the error of a map: the range does not show which design matches the prediction area. Use Compare designs.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the error of the map: the kriging standard error is not a validation. Use Map with error estimate.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need the magnitude of the error: use Map with error estimate, which includes this mask.</source>
<translation type="unfinished" />
</message>
<message>
<source>You need to validate, compare or tune interpolators or classifiers of QGIS, GDAL, GRASS or another plugin.</source>
<translation type="unfinished" />
</message>
<message>
<source>You predict at new locations and new times from repeated measurements.</source>
<translation type="unfinished" />
</message>
<message>
<source>You predict only at the sampled times: use location folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>You test transferability over distances as large as the blocks, or the samples are clustered.</source>
<translation type="unfinished" />
</message>
<message>
<source>You test transferability to a new region or to new environmental conditions.</source>
<translation type="unfinished" />
</message>
<message>
<source>You test transferability to a new region: use block folds as large as the distance to that region.</source>
<translation type="unfinished" />
</message>
<message>
<source>You train a model in another QGIS tool, for one fold at a time or in batch mode.</source>
<translation type="unfinished" />
</message>
<message>
<source>You work only in QGIS: use Cross-validate models or Extract one fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>ZONES cannot be transformed to the CRS of the map. Check the CRS of the layer, and clip the layer to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>ZONES has {zone_count} zones, which exceeds the limit of {max_count}. Dissolve the zones, or select fewer.</source>
<translation type="unfinished" />
</message>
<message>
<source>ZONES must be polygons for a map on a grid. One zone label for each prediction location requires TARGETS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zonal means with {level}% confidence intervals.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zonal statistics</source>
<translation type="unfinished" />
</message>
<message>
<source>Zonal statistics weighted all prediction locations equally.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zonal statistics weighted each cell by its ground area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zonal statistics weighted each cell by the ground area that it shares with the zone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zones</source>
<translation type="unfinished" />
</message>
<message>
<source>Zones that are partly NoData or beyond the map: {zone_count}. Their area, mean and total refer to the mapped part, whose proportion is share_mapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zones with no predictions, whose statistics are NULL: {zone_count}. If that is unexpected, check the CRS of ZONES.</source>
<translation type="unfinished" />
</message>
<message>
<source>a random ranking</source>
<translation type="unfinished" />
</message>
<message>
<source>absent</source>
<translation type="unfinished" />
</message>
<message>
<source>absolute error (units of {name})</source>
<translation type="unfinished" />
</message>
<message>
<source>accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>accuracy assessment, area estimation, design-based validation, olofsson, stehman, confusion matrix, error matrix, land cover, stratified estimator, rmse, ground truth</source>
<translation type="unfinished" />
</message>
<message>
<source>accuracy assessment, validation, cross-validation, regression, classification, confusion matrix, rmse, mae, auc, kappa, metrics</source>
<translation type="unfinished" />
</message>
<message>
<source>accuracy where the confidence is {interval}</source>
<translation type="unfinished" />
</message>
<message>
<source>all</source>
<translation type="unfinished" />
</message>
<message>
<source>anisotropy ratio (minor over major axis)</source>
<translation type="unfinished" />
</message>
<message>
<source>aoa, dissimilarity index, extrapolation, uncertainty, mask, novel conditions, predictor space, cast</source>
<translation type="unfinished" />
</message>
<message>
<source>area (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>area (ha)</source>
<translation type="unfinished" />
</message>
<message>
<source>auto: with predictors, regression_kriging for a continuous response and forest otherwise; without predictors, kriging and idw respectively.</source>
<translation type="unfinished" />
</message>
<message>
<source>azimuth</source>
<translation type="unfinished" />
</message>
<message>
<source>azimuth of the major axis (degrees clockwise from north)</source>
<translation type="unfinished" />
</message>
<message>
<source>balanced accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>balanced: similar sample counts in all folds. random: in random order. systematic: in row order. checkerboard: alternating, for squares only. each_block: one fold per block.</source>
<translation type="unfinished" />
</message>
<message>
<source>ball folds</source>
<translation type="unfinished" />
</message>
<message>
<source>band or field; empty: detected</source>
<translation type="unfinished" />
</message>
<message>
<source>best</source>
<translation type="unfinished" />
</message>
<message>
<source>best value</source>
<translation type="unfinished" />
</message>
<message>
<source>between samples</source>
<translation type="unfinished" />
</message>
<message>
<source>bias</source>
<translation type="unfinished" />
</message>
<message>
<source>bias (predicted minus observed)</source>
<translation type="unfinished" />
</message>
<message>
<source>block folds</source>
<translation type="unfinished" />
</message>
<message>
<source>block size ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>blocks of {size}</source>
<translation type="unfinished" />
</message>
<message>
<source>blocks with samples</source>
<translation type="unfinished" />
</message>
<message>
<source>boundary polygon</source>
<translation type="unfinished" />
</message>
<message>
<source>buffered leave-one-out</source>
<translation type="unfinished" />
</message>
<message>
<source>categorical</source>
<translation type="unfinished" />
</message>
<message>
<source>categorical predictors</source>
<translation type="unfinished" />
</message>
<message>
<source>class</source>
<translation type="unfinished" />
</message>
<message>
<source>class confidences</source>
<translation type="unfinished" />
</message>
<message>
<source>class_names must be a dictionary from numeric codes to names.</source>
<translation type="unfinished" />
</message>
<message>
<source>cluster folds</source>
<translation type="unfinished" />
</message>
<message>
<source>coefficient</source>
<translation type="unfinished" />
</message>
<message>
<source>confidence interval</source>
<translation type="unfinished" />
</message>
<message>
<source>confidence level</source>
<translation type="unfinished" />
</message>
<message>
<source>consistent</source>
<translation type="unfinished" />
</message>
<message>
<source>continuous</source>
<translation type="unfinished" />
</message>
<message>
<source>coverage of the prediction intervals</source>
<translation type="unfinished" />
</message>
<message>
<source>coverage of the {level}% prediction interval</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, accuracy assessment, model comparison, interpolation, idw, tin, spline, gdal grid, grass, saga, graphical model, classification, tuning, grid search, nested cross-validation, rmse</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, accuracy assessment, model comparison, kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, species distribution model, sdm, rmse, auc, confusion matrix, residuals</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, design selection, recommendation, nearest neighbour distance, wasserstein, geodist, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, k-fold, k-means, clustering, environmental blocking, transferability, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, k-fold, minimum distance, dispersed, graph colouring, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, k-fold, nearest neighbour distance matching, wasserstein, clustered samples, cast, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, k-fold, spatial blocking, grid, hexagon, voronoi, checkerboard, stratified, blockcv, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, k-fold, stratified, non-spatial, shuffle, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, leave-location-out, leave-one-out, llo, loocv, group k-fold, stations, repeated measurements, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, loo, loocv, nearest neighbour distance matching, clustered samples, cast, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, loo, loocv, spatial leave-one-out, buffer, exclusion radius, dead zone, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, spatio-temporal, spatiotemporal, leave-time-out, llto, time series, forecast, forward chaining, resampling</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, splits, csv, python, caret, tidymodels, rsample, mlr3, biomod2, scikit-learn, sklearn</source>
<translation type="unfinished" />
</message>
<message>
<source>cross-validation, train test split, holdout, training set, test set, validation set, subset</source>
<translation type="unfinished" />
</message>
<message>
<source>crs={requested_crs} would have no effect: the samples are in {layer_crs}. Omit crs, or change the samples' CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>cumulative proportion (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>cut-off</source>
<translation type="unfinished" />
</message>
<message>
<source>days</source>
<translation type="unfinished" />
</message>
<message>
<source>deleted from INPUT</source>
<translation type="unfinished" />
</message>
<message>
<source>design</source>
<translation type="unfinished" />
</message>
<message>
<source>design matches the prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>dissimilarity index</source>
<translation type="unfinished" />
</message>
<message>
<source>dissimilarity index / threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>distance to the nearest training sample ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>effective range</source>
<translation type="unfinished" />
</message>
<message>
<source>effective range (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>effective sample size after weighting</source>
<translation type="unfinished" />
</message>
<message>
<source>empirical (marker size: number of pairs)</source>
<translation type="unfinished" />
</message>
<message>
<source>error estimate</source>
<translation type="unfinished" />
</message>
<message>
<source>error metric</source>
<translation type="unfinished" />
</message>
<message>
<source>estimate</source>
<translation type="unfinished" />
</message>
<message>
<source>estimated</source>
<translation type="unfinished" />
</message>
<message>
<source>estimated area (ha)</source>
<translation type="unfinished" />
</message>
<message>
<source>exceedance probabilities</source>
<translation type="unfinished" />
</message>
<message>
<source>excluded</source>
<translation type="unfinished" />
</message>
<message>
<source>excluded rows</source>
<translation type="unfinished" />
</message>
<message>
<source>exclusion zone ({minimum} to {maximum} m)</source>
<translation type="unfinished" />
</message>
<message>
<source>exclusion zone ({radius} m)</source>
<translation type="unfinished" />
</message>
<message>
<source>expected bias</source>
<translation type="unfinished" />
</message>
<message>
<source>expected error</source>
<translation type="unfinished" />
</message>
<message>
<source>extremely randomised trees</source>
<translation type="unfinished" />
</message>
<message>
<source>extremely randomised trees with coordinates</source>
<translation type="unfinished" />
</message>
<message>
<source>false positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>field '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>first spatial field</source>
<translation type="unfinished" />
</message>
<message>
<source>fitted model: {model}</source>
<translation type="unfinished" />
</message>
<message>
<source>fold</source>
<translation type="unfinished" />
</message>
<message>
<source>fold (rows)</source>
<translation type="unfinished" />
</message>
<message>
<source>fold field</source>
<translation type="unfinished" />
</message>
<message>
<source>folds</source>
<translation type="unfinished" />
</message>
<message>
<source>folds completed</source>
<translation type="unfinished" />
</message>
<message>
<source>forward: starts from the best pair of predictors, and adds others while the error on spatial folds decreases. Each training set repeats the selection, so the scores include its error.</source>
<translation type="unfinished" />
</message>
<message>
<source>frequency</source>
<translation type="unfinished" />
</message>
<message>
<source>from {minimum} to {maximum}</source>
<translation type="unfinished" />
</message>
<message>
<source>gradient boosting</source>
<translation type="unfinished" />
</message>
<message>
<source>group</source>
<translation type="unfinished" />
</message>
<message>
<source>grouping field</source>
<translation type="unfinished" />
</message>
<message>
<source>held-out samples</source>
<translation type="unfinished" />
</message>
<message>
<source>increase in held-out mean squared error after permutation (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>inner cross-validation</source>
<translation type="unfinished" />
</message>
<message>
<source>inside the area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>intercept</source>
<translation type="unfinished" />
</message>
<message>
<source>inverse distance weighting</source>
<translation type="unfinished" />
</message>
<message>
<source>k-fold nearest neighbour distance matching: searches for the folds whose test distances best match the prediction distances.</source>
<translation type="unfinished" />
</message>
<message>
<source>kNNDM folds</source>
<translation type="unfinished" />
</message>
<message>
<source>kNNDM folds or fewer MODELS reduce the run time.</source>
<translation type="unfinished" />
</message>
<message>
<source>kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, land cover, digital soil mapping, species distribution model, sdm, accuracy assessment, uncertainty, rmse, confidence interval, prediction interval, exceedance probability, aoa, cross-validation, zonal statistics, climate scenario</source>
<translation type="unfinished" />
</message>
<message>
<source>lag distance ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>linear regression</source>
<translation type="unfinished" />
</message>
<message>
<source>local data point density</source>
<translation type="unfinished" />
</message>
<message>
<source>location folds</source>
<translation type="unfinished" />
</message>
<message>
<source>log suits right-skewed responses such as concentrations. auto chooses by cross-validation error. Scores and predictions are in the response's original unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>logarithm</source>
<translation type="unfinished" />
</message>
<message>
<source>logistic regression</source>
<translation type="unfinished" />
</message>
<message>
<source>lower confidence bound of the error</source>
<translation type="unfinished" />
</message>
<message>
<source>m exclusion radius</source>
<translation type="unfinished" />
</message>
<message>
<source>m to the nearest training sample</source>
<translation type="unfinished" />
</message>
<message>
<source>major axis</source>
<translation type="unfinished" />
</message>
<message>
<source>majority class baseline, over the prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>mapped</source>
<translation type="unfinished" />
</message>
<message>
<source>mapped area (ha)</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum ECDF excess over the prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum lag (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum matched distance (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>maximum proportion of samples in one fold</source>
<translation type="unfinished" />
</message>
<message>
<source>mean</source>
<translation type="unfinished" />
</message>
<message>
<source>mean baseline</source>
<translation type="unfinished" />
</message>
<message>
<source>mean baseline, over the prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>median</source>
<translation type="unfinished" />
</message>
<message>
<source>median distance</source>
<translation type="unfinished" />
</message>
<message>
<source>median nearest-neighbour distance between sites</source>
<translation type="unfinished" />
</message>
<message>
<source>metric</source>
<translation type="unfinished" />
</message>
<message>
<source>minimum</source>
<translation type="unfinished" />
</message>
<message>
<source>minimum number of points per stratum</source>
<translation type="unfinished" />
</message>
<message>
<source>minimum number of training sites</source>
<translation type="unfinished" />
</message>
<message>
<source>minimum training proportion</source>
<translation type="unfinished" />
</message>
<message>
<source>minor axis</source>
<translation type="unfinished" />
</message>
<message>
<source>misclassification rate</source>
<translation type="unfinished" />
</message>
<message>
<source>model</source>
<translation type="unfinished" />
</message>
<message>
<source>never observed</source>
<translation type="unfinished" />
</message>
<message>
<source>never predicted</source>
<translation type="unfinished" />
</message>
<message>
<source>no</source>
<translation type="unfinished" />
</message>
<message>
<source>no row has a prediction</source>
<translation type="unfinished" />
</message>
<message>
<source>non-linear predictor effect</source>
<translation type="unfinished" />
</message>
<message>
<source>none detected</source>
<translation type="unfinished" />
</message>
<message>
<source>not significantly different from the design's best</source>
<translation type="unfinished" />
</message>
<message>
<source>not yet observed</source>
<translation type="unfinished" />
</message>
<message>
<source>nugget</source>
<translation type="unfinished" />
</message>
<message>
<source>number of background cells</source>
<translation type="unfinished" />
</message>
<message>
<source>number of blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>number of columns</source>
<translation type="unfinished" />
</message>
<message>
<source>number of folds</source>
<translation type="unfinished" />
</message>
<message>
<source>number of folds at the minimum training proportion</source>
<translation type="unfinished" />
</message>
<message>
<source>number of prediction locations</source>
<translation type="unfinished" />
</message>
<message>
<source>number of rows</source>
<translation type="unfinished" />
</message>
<message>
<source>number of rows never held out</source>
<translation type="unfinished" />
</message>
<message>
<source>number of site groups</source>
<translation type="unfinished" />
</message>
<message>
<source>number of time periods</source>
<translation type="unfinished" />
</message>
<message>
<source>numeric: a continuous variable. classes: class codes. probability or presence_background: a score for presence. auto: read from the map's metadata or inferred from its cells; the run stops if they are ambiguous.</source>
<translation type="unfinished" />
</message>
<message>
<source>numeric: a continuous variable. classes: labels or class codes. probability: 1 for presence and 0 for absence. presence_background: 1 for presence, and 0 for any background points. auto: inferred from the values; the run stops if they are ambiguous.</source>
<translation type="unfinished" />
</message>
<message>
<source>observed</source>
<translation type="unfinished" />
</message>
<message>
<source>observed field</source>
<translation type="unfinished" />
</message>
<message>
<source>observed proportion of presences</source>
<translation type="unfinished" />
</message>
<message>
<source>observed {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>observed ↓, predicted →</source>
<translation type="unfinished" />
</message>
<message>
<source>of {minimum} or more</source>
<translation type="unfinished" />
</message>
<message>
<source>one fold for each block</source>
<translation type="unfinished" />
</message>
<message>
<source>optimistic</source>
<translation type="unfinished" />
</message>
<message>
<source>ordinary kriging</source>
<translation type="unfinished" />
</message>
<message>
<source>ordinary kriging, regression kriging, interpolation, idw, inverse distance weighting, random forest, gradient boosting, machine learning, classification, species distribution model, sdm, surface, raster</source>
<translation type="unfinished" />
</message>
<message>
<source>other</source>
<translation type="unfinished" />
</message>
<message>
<source>outside the AOA (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>outside the area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>overall accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>parameter</source>
<translation type="unfinished" />
</message>
<message>
<source>partial sill</source>
<translation type="unfinished" />
</message>
<message>
<source>pessimistic</source>
<translation type="unfinished" />
</message>
<message>
<source>pip failed ({reason}).</source>
<translation type="unfinished" />
</message>
<message>
<source>pip is not installed in the Python environment of QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>points</source>
<translation type="unfinished" />
</message>
<message>
<source>points of class '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>pooled AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>position</source>
<translation type="unfinished" />
</message>
<message>
<source>predicted</source>
<translation type="unfinished" />
</message>
<message>
<source>predicted presence at the cut-off</source>
<translation type="unfinished" />
</message>
<message>
<source>predicted probability</source>
<translation type="unfinished" />
</message>
<message>
<source>predicted suitability</source>
<translation type="unfinished" />
</message>
<message>
<source>predicted {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>prediction intervals</source>
<translation type="unfinished" />
</message>
<message>
<source>prediction locations</source>
<translation type="unfinished" />
</message>
<message>
<source>predictor</source>
<translation type="unfinished" />
</message>
<message>
<source>predictor selection</source>
<translation type="unfinished" />
</message>
<message>
<source>presence</source>
<translation type="unfinished" />
</message>
<message>
<source>presence and absence</source>
<translation type="unfinished" />
</message>
<message>
<source>presence and background</source>
<translation type="unfinished" />
</message>
<message>
<source>present</source>
<translation type="unfinished" />
</message>
<message>
<source>probability of correct classification</source>
<translation type="unfinished" />
</message>
<message>
<source>probability of exceeding {threshold}</source>
<translation type="unfinished" />
</message>
<message>
<source>producer's accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>producer's accuracy (recall)</source>
<translation type="unfinished" />
</message>
<message>
<source>proportion above {threshold} where the exceedance probability is {interval}</source>
<translation type="unfinished" />
</message>
<message>
<source>proportion of the map beyond the validated distances</source>
<translation type="unfinished" />
</message>
<message>
<source>quantity</source>
<translation type="unfinished" />
</message>
<message>
<source>random folds</source>
<translation type="unfinished" />
</message>
<message>
<source>random forest</source>
<translation type="unfinished" />
</message>
<message>
<source>random ranking baseline</source>
<translation type="unfinished" />
</message>
<message>
<source>random seed</source>
<translation type="unfinished" />
</message>
<message>
<source>range parameter (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>raster</source>
<translation type="unfinished" />
</message>
<message>
<source>reduction in RMSE relative to the linear model (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>region of optimistic bias</source>
<translation type="unfinished" />
</message>
<message>
<source>regression kriging</source>
<translation type="unfinished" />
</message>
<message>
<source>relative easting ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>relative lag, eastwards</source>
<translation type="unfinished" />
</message>
<message>
<source>relative lag, northwards</source>
<translation type="unfinished" />
</message>
<message>
<source>relative northing ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>remarks</source>
<translation type="unfinished" />
</message>
<message>
<source>residual (units of {name})</source>
<translation type="unfinished" />
</message>
<message>
<source>response type</source>
<translation type="unfinished" />
</message>
<message>
<source>role (rows)</source>
<translation type="unfinished" />
</message>
<message>
<source>sampling design</source>
<translation type="unfinished" />
</message>
<message>
<source>sampling design, stratified random sample, probability sample, sample size, accuracy assessment, reference data, ground truth, olofsson, infill, spatial coverage, survey</source>
<translation type="unfinished" />
</message>
<message>
<source>scikit-learn could not be downloaded ({reason}). Check the network and the proxy under Settings &gt; Options &gt; Network, and rerun Install scikit-learn.</source>
<translation type="unfinished" />
</message>
<message>
<source>scikit-learn is not usable in this QGIS installation ({reason}).</source>
<translation type="unfinished" />
</message>
<message>
<source>scikit-learn {version} is installed in {path}.</source>
<translation type="unfinished" />
</message>
<message>
<source>scored on fewer rows</source>
<translation type="unfinished" />
</message>
<message>
<source>second spatial field</source>
<translation type="unfinished" />
</message>
<message>
<source>selected automatically</source>
<translation type="unfinished" />
</message>
<message>
<source>selected on all samples</source>
<translation type="unfinished" />
</message>
<message>
<source>semivariance</source>
<translation type="unfinished" />
</message>
<message>
<source>semivariance (squared units of {name})</source>
<translation type="unfinished" />
</message>
<message>
<source>sensitivity</source>
<translation type="unfinished" />
</message>
<message>
<source>setting</source>
<translation type="unfinished" />
</message>
<message>
<source>simple random sampling</source>
<translation type="unfinished" />
</message>
<message>
<source>sites</source>
<translation type="unfinished" />
</message>
<message>
<source>sklearn, pip, dependency, setup, random forest, gradient boosting, machine learning</source>
<translation type="unfinished" />
</message>
<message>
<source>space-time folds</source>
<translation type="unfinished" />
</message>
<message>
<source>spatial field</source>
<translation type="unfinished" />
</message>
<message>
<source>spatial infill sampling</source>
<translation type="unfinished" />
</message>
<message>
<source>spatially varying slopes</source>
<translation type="unfinished" />
</message>
<message>
<source>specificity</source>
<translation type="unfinished" />
</message>
<message>
<source>stacked ensemble</source>
<translation type="unfinished" />
</message>
<message>
<source>standard deviation over repeats</source>
<translation type="unfinished" />
</message>
<message>
<source>standard deviations</source>
<translation type="unfinished" />
</message>
<message>
<source>standard error</source>
<translation type="unfinished" />
</message>
<message>
<source>stated</source>
<translation type="unfinished" />
</message>
<message>
<source>stratified random sampling</source>
<translation type="unfinished" />
</message>
<message>
<source>stratified: by the map's classes, by quantiles of a continuous map, or by compact parts of a boundary. simple: one stratum. infill: far from the existing samples, to improve a map; such points cannot validate it.</source>
<translation type="unfinished" />
</message>
<message>
<source>stratum</source>
<translation type="unfinished" />
</message>
<message>
<source>strict: independent of row order, and never optimistic within the two limits above. cast: reproduces the R package CAST.</source>
<translation type="unfinished" />
</message>
<message>
<source>such as {example}</source>
<translation type="unfinished" />
</message>
<message>
<source>target rasters</source>
<translation type="unfinished" />
</message>
<message>
<source>target standard error</source>
<translation type="unfinished" />
</message>
<message>
<source>term</source>
<translation type="unfinished" />
</message>
<message>
<source>test</source>
<translation type="unfinished" />
</message>
<message>
<source>test rows</source>
<translation type="unfinished" />
</message>
<message>
<source>the class is never observed</source>
<translation type="unfinished" />
</message>
<message>
<source>the class is never predicted</source>
<translation type="unfinished" />
</message>
<message>
<source>the convex hull of the presences</source>
<translation type="unfinished" />
</message>
<message>
<source>the convex hull of the presences and TARGETS</source>
<translation type="unfinished" />
</message>
<message>
<source>the ensemble</source>
<translation type="unfinished" />
</message>
<message>
<source>the least-squares residuals of '{name}'</source>
<translation type="unfinished" />
</message>
<message>
<source>the majority class baseline</source>
<translation type="unfinished" />
</message>
<message>
<source>the mean</source>
<translation type="unfinished" />
</message>
<message>
<source>the mean baseline</source>
<translation type="unfinished" />
</message>
<message>
<source>the observed values do not vary</source>
<translation type="unfinished" />
</message>
<message>
<source>the other colours of the checkerboard contain no samples</source>
<translation type="unfinished" />
</message>
<message>
<source>the other metrics are reported unweighted, under kNNDM folds</source>
<translation type="unfinished" />
</message>
<message>
<source>the predictions do not vary</source>
<translation type="unfinished" />
</message>
<message>
<source>the predictor rasters</source>
<translation type="unfinished" />
</message>
<message>
<source>the response is constant, or the predictors explain it exactly.</source>
<translation type="unfinished" />
</message>
<message>
<source>the scored rows do not include both response values, 0 and 1</source>
<translation type="unfinished" />
</message>
<message>
<source>the sites form no more distinct clusters</source>
<translation type="unfinished" />
</message>
<message>
<source>the variogram does not reach a sill within the maximum lag ({lag} m), which indicates a trend. Add predictors that explain the trend.</source>
<translation type="unfinished" />
</message>
<message>
<source>the variogram is flat, so no spatial autocorrelation is detected.</source>
<translation type="unfinished" />
</message>
<message>
<source>there are only {unit_count} {units}</source>
<translation type="unfinished" />
</message>
<message>
<source>there are too few sites for a confidence interval</source>
<translation type="unfinished" />
</message>
<message>
<source>there are {position_count} distinct positions, and a variogram requires at least {min_position_count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>there is only one class</source>
<translation type="unfinished" />
</message>
<message>
<source>this map</source>
<translation type="unfinished" />
</message>
<message>
<source>this map (nested stacking)</source>
<translation type="unfinished" />
</message>
<message>
<source>this map, over the prediction area</source>
<translation type="unfinished" />
</message>
<message>
<source>this map, unweighted kNNDM cross-validation</source>
<translation type="unfinished" />
</message>
<message>
<source>threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>times selected in {count} training sets</source>
<translation type="unfinished" />
</message>
<message>
<source>total</source>
<translation type="unfinished" />
</message>
<message>
<source>training</source>
<translation type="unfinished" />
</message>
<message>
<source>training rows</source>
<translation type="unfinished" />
</message>
<message>
<source>transform has {coefficient_count} coefficients. Pass an Affine object, or the 6 coefficients of a GDAL geotransform.</source>
<translation type="unfinished" />
</message>
<message>
<source>true positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>tuning {label}: {values}</source>
<translation type="unfinished" />
</message>
<message>
<source>upper confidence bound of the error</source>
<translation type="unfinished" />
</message>
<message>
<source>user's accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>user's accuracy (precision)</source>
<translation type="unfinished" />
</message>
<message>
<source>user-defined folds</source>
<translation type="unfinished" />
</message>
<message>
<source>value</source>
<translation type="unfinished" />
</message>
<message>
<source>values has shape {shape}, but a raster must have shape (rows, columns). Wrap each band in its own Raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>variogram, semivariogram, spatial autocorrelation, geostatistics, kriging, nugget, sill, anisotropy, block size</source>
<translation type="unfinished" />
</message>
<message>
<source>weight</source>
<translation type="unfinished" />
</message>
<message>
<source>weight (ha per point)</source>
<translation type="unfinished" />
</message>
<message>
<source>weights</source>
<translation type="unfinished" />
</message>
<message>
<source>whole map</source>
<translation type="unfinished" />
</message>
<message>
<source>xy has {position_count} rows, but OBSERVED has {row_count}. Provide one position for each row.</source>
<translation type="unfinished" />
</message>
<message>
<source>yes</source>
<translation type="unfinished" />
</message>
<message>
<source>zone</source>
<translation type="unfinished" />
</message>
<message>
<source>{cell_count} Voronoi cells exceed the limit of {max_count}. Increase BLOCK_SIZE, or set SHAPE to square.</source>
<translation type="unfinished" />
</message>
<message>
<source>{clipped_count} of {prediction_count} held-out predictions were clipped to 0, in folds with no negative training sample. The map is not clipped, so enable ALLOW_NEGATIVE to score unclipped predictions.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} folds test this location. Click again for the next.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} selected</source>
<translation type="unfinished" />
</message>
<message>
<source>{design} matches the prediction area (W = {w}), but the improvement is too small to justify a more complex design.</source>
<translation type="unfinished" />
</message>
<message>
<source>{design} was excluded. {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>{distance} standard deviations</source>
<translation type="unfinished" />
</message>
<message>
<source>{effective_count} of {site_count} sites</source>
<translation type="unfinished" />
</message>
<message>
<source>{empty_count} of the {k} folds have an empty training set. Reduce TIME_BUFFER or BUFFER, or increase K or K_TIME.</source>
<translation type="unfinished" />
</message>
<message>
<source>{failed_count} of the {candidate_count} combinations in PARAMETER_GRID gave no prediction, and were not considered.</source>
<translation type="unfinished" />
</message>
<message>
<source>{first_parameter} and {second_parameter} would both be written to {path}. Specify a separate file for each.</source>
<translation type="unfinished" />
</message>
<message>
<source>{fold_count} folds exceed the limit of {max_count} for the selected models and {row_count} rows. Build kNNDM, block or random folds first, and validate on that design.</source>
<translation type="unfinished" />
</message>
<message>
<source>{group_count} values of BY would produce more than {max_count} bands. Select a BY field with fewer values, or predict at TARGETS.</source>
<translation type="unfinished" />
</message>
<message>
<source>{k} folds allow a radius of {radius} m.</source>
<translation type="unfinished" />
</message>
<message>
<source>{label} (ha)</source>
<translation type="unfinished" />
</message>
<message>
<source>{level}% confidence interval</source>
<translation type="unfinished" />
</message>
<message>
<source>{location} has an output file or a NoData value that must be replaced in each fold, which is not possible in a nested model. Move that step to the outer model.</source>
<translation type="unfinished" />
</message>
<message>
<source>{location} reads the samples through '{reference}', which includes the held-out rows and would make the error estimate too low. Pass the samples only to a layer parameter, as @train or @test.</source>
<translation type="unfinished" />
</message>
<message>
<source>{location} would modify existing data in every fold. Use an algorithm that writes a new output.</source>
<translation type="unfinished" />
</message>
<message>
<source>{low} to {high}</source>
<translation type="unfinished" />
</message>
<message>
<source>{metric} against {name}, with any other tuned parameters at their best values.</source>
<translation type="unfinished" />
</message>
<message>
<source>{metric} {value} (too few sites for a confidence interval)</source>
<translation type="unfinished" />
</message>
<message>
<source>{metric} {value} ({level}% confidence interval {low} to {high})</source>
<translation type="unfinished" />
</message>
<message>
<source>{models} was excluded, because fitting it to {fold_count} folds would be slow. Add the model to MODELS, or use fewer folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>{model} cannot be fitted to the {position_count} positions. {cause}</source>
<translation type="unfinished" />
</message>
<message>
<source>{model} could not be fitted, or returned no prediction, in {failed_count} of {fold_count} folds, so the model was excluded.</source>
<translation type="unfinished" />
</message>
<message>
<source>{model} has no prediction for {omitted_count} of the {row_count} held-out rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>{model} is a regressor, and cannot predict classes. Pass a classifier.</source>
<translation type="unfinished" />
</message>
<message>
<source>{model} was excluded.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be a finite number, but is {value}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be a number {valid_range}, but is {value}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be an integer, but is {value}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be greater than 0, but is {value}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be one of {options}, but is '{value}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must have one value for each of the {row_count} rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>{output} would overwrite {input} ({path}). Specify another file.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} applies only to a continuous response. Unset the parameter, or set KIND to numeric.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} cannot be appended to a layer. Specify an output file.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} cannot be opened. Check its path and format.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} cannot be saved as {extension}. Select .gpkg or .csv.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} cannot be transformed to the samples' CRS. Check the CRS of both layers, and clip the layer to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} changed while it was being read. Save the layer to a file, and rerun the algorithm.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} contains no polygons. Check the layer, its filter and its selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} contains none of the points: the layers are {distance} m apart. Check the CRS and the axis order of both layers.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has invalid characters near row {row}: its text encoding is not UTF-8. Save it as 'CSV UTF-8', or set the layer's encoding.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has latitudes beyond 90°, as in {coordinates}: the axis order is probably reversed. X must be the longitude and Y the latitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has no CRS and was read as {crs}. If this CRS is incorrect, assign the correct CRS to the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has no CRS, so areas assume that its unit is the metre. Assign a CRS to the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has no rows. Check the layer, its filter and its selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has no usable prediction locations. Check its CRS, filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has no valid cells in {names}. Check the NoData value.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has rows above its header, so its selection, filter or feature limit cannot be applied. Delete those rows from the file.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} has the CRS {crs}, but its coordinates are probably in degrees. If so, assign EPSG:4326 to the layer and rerun the algorithm.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is '{name}', a coordinate field. Select the field with the measured values.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is '{name}', the layer's primary key. Select the field with the measured values.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is a table with no geometry. Load it with its coordinates, as a delimited text layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is a table with the coordinates '{x}' and '{y}', which are in the valid range of degrees. Under the advanced parameters, set INPUT_CRS to their CRS. If the samples are in local metres, set X_FIELD and Y_FIELD instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is not valid JSON: {reason}. Enclose names and text in double quotes.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is read as lon/lat, but {coordinates} is not in degrees. Assign the correct CRS to the layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is required. Select a field.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is written as a GeoTIFF. Specify a file name that ends in .tif.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} is {bound}, but '{name}' reaches {extreme}. Samples beyond the bound: {outside_count}. Correct these samples, add any NoData value to MISSING, or change {parameter}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} must be Raster objects, but contains a value of type {type_name}. Wrap each band with Raster.from_array.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} must be a GeoDataFrame or an array of two columns, x and y.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} must be a number, but is '{value}'. Use a decimal point and no unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} must be a raster file. Save the layer as a GeoTIFF first.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} must contain only points or only polygons. Convert lines to points first, and set SITE to the field that identifies each point's line.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} overrides {ignored_parameter}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} specifies the table name '{table}', which only a GeoPackage supports. Select a .gpkg file, or remove the table name.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} was not written, because MAP is not categorical.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} was not written, because TARGETS is set and the map has no grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} would replace the raster '{name}' in {path}. Specify a new file, or 'Save to GeoPackage' with another layer name.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter} would replace {path}, which belongs to {dataset}. Specify another file name.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter}: field '{name}' does not exist. The fields are: {available_names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter}: none of the columns {names} is recognised as a coordinate. Name the coordinate columns x and y, or lon and lat.</source>
<translation type="unfinished" />
</message>
<message>
<source>{parameter}: predictor '{name}' does not exist. The predictors are: {available_names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} cannot be read completely. The file is probably corrupt or truncated. Copy or export it again.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} cannot be replaced, because it is loaded in QGIS or open in another program. Remove the layer or close the file, or specify another name.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} contains several layers ({names}), which would all be overwritten. Specify a new file, or 'Save to GeoPackage' to add a layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} could not be written completely ({reason}). Check the free disk space and permissions, or select a GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} does not describe this run's result, so it was renamed to {name}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} exists and is not part of an earlier export. Set FOLDER to an empty directory.</source>
<translation type="unfinished" />
</message>
<message>
<source>{path} is read-only or locked. Close the program that uses the file, or specify another output path.</source>
<translation type="unfinished" />
</message>
<message>
<source>{percent}% of BOUNDARY is NoData in the predictor rasters, and therefore in the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>{percent}% of the map is beyond the validated distances. The estimate applies to the remaining area: within {distance} of a sample, and with a dissimilarity below {dissimilarity}. Beyond these limits, the estimate is an extrapolation and can substantially understate the error.</source>
<translation type="unfinished" />
</message>
<message>
<source>{percent}% of the map is outside the area of applicability of the presences: these locations are unsuitable, or were not surveyed.</source>
<translation type="unfinished" />
</message>
<message>
<source>{percent}% of the map is outside the area of applicability.</source>
<translation type="unfinished" />
</message>
<message>
<source>{percent}% of the predictions ({clipped_count} of {prediction_count}) were clipped to the bounds of the response: {bounds}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{point_count} infill locations reduce the root mean square distance to the nearest sample from {previous_distance} to {distance}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{quantity} ({level}% interval)</source>
<translation type="unfinished" />
</message>
<message>
<source>{readable_count} of {written_count} rows can be read back</source>
<translation type="unfinished" />
</message>
<message>
<source>{row_count} rows exceed the limit of {max_row_count}. Use a random subsample of INPUT, or run Cross-validate models with kNNDM folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>{summary} The block size is not based on the autocorrelation range.</source>
<translation type="unfinished" />
</message>
<message>
<source>{term}: length scale on the major axis (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>{term}: partial sill</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}, at one interior point of each polygon</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}, log-transformed</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: exceedance probability, threshold {threshold}</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: expected error</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: outside the area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: probability of misclassification</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: whole map</source>
<translation type="unfinished" />
</message>
<message>
<source>{title}: zones</source>
<translation type="unfinished" />
</message>
<message>
<source>{value} ({lower_bound} to {upper_bound})</source>
<translation type="unfinished" />
</message>
</context>
</TS>
