<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" sourcelanguage="en" language="de">
<extra-translator>Model-translated; not checked by a native speaker.</extra-translator>
<context>
<name>SpatialFolds</name>
<message>
<source>'{algorithm}' cannot be run: {reason}</source>
<translation>'{algorithm}' kann nicht ausgeführt werden: {reason}</translation>
</message>
<message>
<source>'{algorithm}' has no raster or vector output. Select an algorithm that writes its predictions to a layer.</source>
<translation>'{algorithm}' hat keine Raster- oder Vektorausgabe. Wählen Sie einen Algorithmus, der seine Vorhersagen in einen Layer schreibt.</translation>
</message>
<message>
<source>'{algorithm}' uses the field '{field_name}', but RESPONSE is '{name}'. Select the same field in both.</source>
<translation>'{algorithm}' verwendet das Feld '{field_name}', RESPONSE ist aber '{name}'. Wählen Sie in beiden dasselbe Feld.</translation>
</message>
<message>
<source>'{crs}' is not a known CRS. Specify a code such as EPSG:4326.</source>
<translation>'{crs}' ist kein bekanntes KBS. Geben Sie einen Code wie EPSG:4326 an.</translation>
</message>
<message>
<source>'{field}' possibly contains exclusions of '{name}', but the distance field that would verify them is missing, so the folds could leak test data into training. Build the folds again, or rename '{field}' if it is unrelated to the design.</source>
<translation>'{field}' enthält möglicherweise Ausschlüsse von '{name}', aber das Distanzfeld zur Prüfung fehlt, daher könnte es zu Data Leakage kommen. Erstellen Sie die Folds neu oder benennen Sie '{field}' um, falls es nicht zu ihnen gehört.</translation>
</message>
<message>
<source>'{name}' contains '{value}', which could be day-first or month-first. Format dates as 2005-01-31, or use a date field.</source>
<translation>'{name}' enthält '{value}', worin der Tag oder der Monat zuerst stehen könnte. Schreiben Sie Datumswerte als 2005-01-31 oder verwenden Sie ein Datumsfeld.</translation>
</message>
<message>
<source>'{name}' contains '{value}', which is not a date or number in the format of the other values. Format dates as 2005-01-31, and intervals as 2005-01-31/2005-02-03.</source>
<translation>'{name}' enthält '{value}', was weder Datum noch Zahl im Format der übrigen Werte ist. Schreiben Sie Datumswerte als 2005-01-31 und Intervalle als 2005-01-31/2005-02-03.</translation>
</message>
<message>
<source>'{name}' contains '{value}', which overlaps every other date, so its fold has an empty training set. Filter out such rows, or make their dates more precise.</source>
<translation>'{name}' enthält '{value}', was sich mit jedem anderen Datum überschneidet, sodass der Fold eine leere Trainingsmenge hat. Filtern Sie solche Zeilen heraus oder präzisieren Sie ihr Datum.</translation>
</message>
<message>
<source>'{name}' contains only {level_count} distinct integers. Set KIND to classes if they are class codes, or to numeric if they are measurements.</source>
<translation>'{name}' enthält nur {level_count} verschiedene Ganzzahlen. Setzen Sie KIND bei Klassencodes auf classes, bei Messwerten auf numeric.</translation>
</message>
<message>
<source>'{name}' contains text, so it cannot be CONTINUOUS. Remove it from CONTINUOUS.</source>
<translation>'{name}' enthält Text und darf daher nicht in CONTINUOUS stehen. Entfernen Sie den Eintrag.</translation>
</message>
<message>
<source>'{name}' contains {class_count} classes, which exceeds the limit of {max_class_count}. If the response is continuous, set KIND to numeric.</source>
<translation>'{name}' enthält {class_count} Klassen, zulässig sind höchstens {max_class_count}. Ist das Feld stetig, setzen Sie KIND auf numeric.</translation>
</message>
<message>
<source>'{name}' contains {code} in the prediction area, while its sampled values are between {minimum} and {maximum}. Add this value to MISSING if it denotes NoData, or set MISSING to none if it is valid.</source>
<translation>'{name}' enthält im Vorhersagegebiet {code}, während die Werte der Proben zwischen {minimum} und {maximum} liegen. Ist das ein NoData-Wert, geben Sie ihn als MISSING an. Ist er gültig, setzen Sie MISSING auf none.</translation>
</message>
<message>
<source>'{name}' contains {code} in {row_count} rows, while its other values are between {minimum} and {maximum}. Add this value to MISSING if it denotes NoData, or set MISSING to none if it is valid.</source>
<translation>'{name}' enthält in {row_count} Zeilen {code}, während die übrigen Werte zwischen {minimum} und {maximum} liegen. Ist das ein NoData-Wert, geben Sie ihn als MISSING an. Ist er gültig, setzen Sie MISSING auf none.</translation>
</message>
<message>
<source>'{name}' contains {code}, which is probably an undeclared NoData value. Add it to MISSING, or set MISSING to none if it is valid.</source>
<translation>'{name}' enthält {code}, vermutlich einen nicht deklarierten NoData-Wert. Fügen Sie ihn zu MISSING hinzu oder setzen Sie MISSING auf none, wenn er gültig ist.</translation>
</message>
<message>
<source>'{name}' contains {level_count} distinct integers from {minimum} to {maximum}, distributed like class codes. Set KIND to classes if they are class codes, or to numeric if they are measurements.</source>
<translation>'{name}' enthält {level_count} verschiedene Ganzzahlen von {minimum} bis {maximum}, die wie Klassencodes verteilt sind. Setzen Sie KIND bei Klassencodes auf classes, bei Messwerten auf numeric.</translation>
</message>
<message>
<source>'{name}' has SITE values that share a position, so {position_count} positions are in both training and test sets, and its scores are optimistically biased. Build the folds again, unless SPLIT_REPEATS was intended.</source>
<translation>'{name}' hat Werte von SITE mit gemeinsamer Position. Daher liegen {position_count} Positionen zugleich in Trainings- und Testmenge, und die Gütemaße sind optimistisch verzerrt. Erstellen Sie die Folds neu, sofern SPLIT_REPEATS nicht beabsichtigt war.</translation>
</message>
<message>
<source>'{name}' has fewer than two folds. Select another field, or remove the layer's filter.</source>
<translation>'{name}' hat weniger als zwei Folds. Wählen Sie ein anderes Feld oder entfernen Sie den Filter des Layers.</translation>
</message>
<message>
<source>'{name}' has more than {max_count} distinct values, too many for classes or strata. Reclassify it or, for a continuous map, set KIND to numeric.</source>
<translation>'{name}' hat mehr als {max_count} verschiedene Werte, zu viele für Klassen oder Schichten. Reklassifizieren Sie das Raster oder setzen Sie bei einer stetigen Karte KIND auf numeric.</translation>
</message>
<message>
<source>'{name}' has no valid cells in the area to be sampled. Check its NoData value, and the extent and CRS of each layer.</source>
<translation>'{name}' hat im zu beprobenden Gebiet keine gültigen Zellen. Prüfen Sie den NoData-Wert sowie Ausdehnung und KBS jedes Layers.</translation>
</message>
<message>
<source>'{name}' has the same value in all complete rows, but classification requires at least two classes. If every row is a presence, unset RESPONSE and set KIND to presence_background. Otherwise, check the field and the layer's filter.</source>
<translation>'{name}' hat in allen vollständigen Zeilen denselben Wert, eine Klassifikation erfordert aber mindestens zwei. Ist jede Zeile eine Präsenz, leeren Sie RESPONSE und setzen Sie KIND auf presence_background. Prüfen Sie andernfalls das Feld und den Filter des Layers.</translation>
</message>
<message>
<source>'{name}' has values from {minimum} to {maximum}, but probabilities must be between 0 and 1. Rescale the field, or set KIND to numeric.</source>
<translation>'{name}' hat Werte von {minimum} bis {maximum}, Wahrscheinlichkeiten müssen aber zwischen 0 und 1 liegen. Skalieren Sie das Feld um oder setzen Sie KIND auf numeric.</translation>
</message>
<message>
<source>'{name}' has values that differ only in case, spacing or a final period: {label_count}, such as '{first_label}' and '{second_label}'. They are separate categories. Correct the spelling if they denote the same category.</source>
<translation>'{name}' hat Werte, die sich nur in Großschreibung, Leerzeichen oder einem Schlusspunkt unterscheiden: {label_count}, etwa '{first_label}' und '{second_label}'. Sie gelten als getrennte Kategorien. Korrigieren Sie die Schreibweise, wenn sie dieselbe Kategorie bezeichnen.</translation>
</message>
<message>
<source>'{name}' has {zero_count} zeros and {one_count} ones. Set KIND to presence_background if the zeros are background points, or to probability if they are true absences.</source>
<translation>'{name}' hat {zero_count} Nullen und {one_count} Einsen. Setzen Sie KIND auf presence_background, wenn die Nullen Hintergrundpunkte sind, oder auf probability, wenn sie echte Absenzen sind.</translation>
</message>
<message>
<source>'{name}' increases by 1 in every row, so it is probably an identifier. Check that it is the intended RESPONSE.</source>
<translation>'{name}' steigt wie eine ID in jeder Zeile um 1. Prüfen Sie, ob dieses Feld als RESPONSE gemeint ist.</translation>
</message>
<message>
<source>'{name}' is '{value}', which is not an extent. Remove it to use the extent of the samples.</source>
<translation>'{name}' ist '{value}', was keine Ausdehnung ist. Entfernen Sie den Wert, um die Ausdehnung der Proben zu verwenden.</translation>
</message>
<message>
<source>'{name}' is constant at the samples, so its effect cannot be estimated. Prediction locations with a different value, which are outside the area of applicability: {target_count}.</source>
<translation>'{name}' ist an den Proben konstant, daher ist der Effekt nicht schätzbar. Vorhersageorte mit abweichendem Wert, die außerhalb des Anwendbarkeitsbereichs liegen: {target_count}.</translation>
</message>
<message>
<source>'{name}' is continuous, so the field was split at its quartiles.</source>
<translation>'{name}' ist stetig und wurde daher an den Quartilen geteilt.</translation>
</message>
<message>
<source>'{name}' is in both CATEGORICAL and CONTINUOUS. Remove it from one of the two parameters.</source>
<translation>'{name}' steht sowohl in CATEGORICAL als auch in CONTINUOUS. Entfernen Sie einen der Einträge.</translation>
</message>
<message>
<source>'{name}' is read as {kind}.</source>
<translation>'{name}' wird als {kind} gelesen.</translation>
</message>
<message>
<source>'{name}' is the response, so it cannot also be a predictor. Remove it from PREDICTORS.</source>
<translation>'{name}' ist die Zielgröße und kann nicht zugleich Prädiktor sein. Entfernen Sie das Feld aus PREDICTORS.</translation>
</message>
<message>
<source>'{name}' must contain 1 for presence and 0 for absence or background, but contains '{value}'. Recode the field, or select another field.</source>
<translation>'{name}' muss 1 für Präsenz und 0 für Absenz oder Hintergrund enthalten, enthält aber '{value}'. Kodieren Sie das Feld um oder wählen Sie ein anderes.</translation>
</message>
<message>
<source>'{name}' no longer reproduces its stored distances, so its folds would leak test data into training. Rows were moved or added, the CRS was changed, or one of its fields was removed. Build the folds again.</source>
<translation>'{name}' reproduziert die gespeicherten Distanzen nicht mehr, daher käme es in den Folds zu Data Leakage. Zeilen wurden verschoben oder hinzugefügt, das KBS wurde geändert, oder eines der Felder wurde entfernt. Erstellen Sie die Folds neu.</translation>
</message>
<message>
<source>'{name}' removes the presences around each test presence from training, but not the background, so its AUC is pessimistically biased and can be below 0.5. Use kNNDM, NNDM, or block folds without BUFFER.</source>
<translation>'{name}' entfernt die Präsenzen um jede Testpräsenz aus dem Training, nicht aber den Hintergrund. Die AUC ist daher pessimistisch und kann unter 0,5 liegen. Verwenden Sie kNNDM, NNDM oder Block-Folds ohne BUFFER.</translation>
</message>
<message>
<source>'{name}' splits some sites across several folds. Each fold excludes the other rows of its sites from training.</source>
<translation>'{name}' verteilt einige Standorte auf mehrere Folds. Jeder Fold schließt die übrigen Zeilen seiner Standorte vom Training aus.</translation>
</message>
<message>
<source>'{name}' was built on the centroids of the multipoints, so individual points can be closer to the training data than the stored distances indicate. Build the folds again.</source>
<translation>'{name}' wurde aus den Zentroiden der Multipunkte erstellt, daher können deren Punkte den Trainingsdaten näher liegen als angegeben. Erstellen Sie die Folds neu.</translation>
</message>
<message>
<source>'{name}' was built with PRESENCE, so its background rows are not separated from the training data and cannot be scored as samples of '{response}'. Set KIND to presence_background, or build the folds again without PRESENCE.</source>
<translation>'{name}' wurde mit PRESENCE erstellt, daher sind die Hintergrundzeilen nicht von den Trainingsdaten getrennt und nicht als Proben von '{response}' bewertbar. Setzen Sie KIND auf presence_background oder erstellen Sie die Folds ohne PRESENCE neu.</translation>
</message>
<message>
<source>'{name}' was not built on the presences of '{response}', so it treats background points as samples, which can inflate the score. Build the folds again with PRESENCE set to '{response}'.</source>
<translation>'{name}' wurde nicht aus den Präsenzen von '{response}' erstellt und behandelt daher Hintergrundpunkte als Proben, was das Gütemaß überhöhen kann. Erstellen Sie die Folds mit '{response}' als PRESENCE neu.</translation>
</message>
<message>
<source>'{name}' was predicted by {model}, from {row_count} observations. The map has not been validated: to estimate its error, use Map with error estimate.</source>
<translation>'{name}' wurde aus {row_count} Beobachtungen vorhergesagt (Modell: {model}). Die Karte ist nicht validiert: Um ihren Fehler zu schätzen, verwenden Sie „Karte mit Fehlerschätzung“.</translation>
</message>
<message>
<source>0 produces one fold for each site (leave-one-site-out).</source>
<translation>0 ergibt einen Fold pro Standort (Leave-One-Site-Out).</translation>
</message>
<message>
<source>0. Start here</source>
<translation>0. Einstieg</translation>
</message>
<message>
<source>1 for a presence and 0 for a background point. The design is built on the presences. Background points take the fold of their block or, in a design without blocks, a random fold.</source>
<translation>1 für eine Präsenz und 0 für einen Hintergrundpunkt. Das Design wird aus den Präsenzen erstellt. Hintergrundpunkte erhalten den Fold ihres Blocks oder, in einem Design ohne Blöcke, einen zufälligen Fold.</translation>
</message>
<message>
<source>1 for cells outside the area of applicability (AOA), and 0 for cells inside it.</source>
<translation>1 für Zellen außerhalb des Anwendbarkeitsbereichs (AOA), 0 für Zellen innerhalb.</translation>
</message>
<message>
<source>1 produces purely spatial folds (leave-location-out).</source>
<translation>1 ergibt rein räumliche Folds (Leave-Location-Out).</translation>
</message>
<message>
<source>1 produces purely temporal folds (leave-time-out).</source>
<translation>1 ergibt rein zeitliche Folds (Leave-Time-Out).</translation>
</message>
<message>
<source>1,000.5</source>
<translation>1.000,5</translation>
</message>
<message>
<source>1. Select a design</source>
<translation>1. Design wählen</translation>
</message>
<message>
<source>2. Build folds</source>
<translation>2. Folds erstellen</translation>
</message>
<message>
<source>3. Validate and predict</source>
<translation>3. Validieren und vorhersagen</translation>
</message>
<message>
<source>4. Export and setup</source>
<translation>4. Export und Einrichtung</translation>
</message>
<message>
<source>5. Example models</source>
<translation>5. Beispielmodelle</translation>
</message>
<message>
<source>A FlatGeobuf file has no row for the whole map. To keep it, select a GeoPackage.</source>
<translation>Eine FlatGeobuf-Datei hat keine Zeile für die gesamte Karte. Wählen Sie ein GeoPackage, um diese Zeile zu behalten.</translation>
</message>
<message>
<source>A JSON file with the settings, folds and scores, for reproducing the run.</source>
<translation>Eine JSON-Datei mit Einstellungen, Folds und Gütemaßen zum Reproduzieren der Ausführung.</translation>
</message>
<message>
<source>A JSON object with a list of values for each parameter. The best combination is selected within each training set, by nested cross-validation.</source>
<translation>Ein JSON-Objekt mit einer Werteliste für jeden Parameter. Die beste Kombination wird innerhalb jeder Trainingsmenge durch verschachtelte Kreuzvalidierung gewählt.</translation>
</message>
<message>
<source>A Shapefile truncates text to 254 characters. To keep longer values, select a GeoPackage.</source>
<translation>Ein Shapefile kürzt Text auf 254 Zeichen. Wählen Sie für längere Werte ein GeoPackage.</translation>
</message>
<message>
<source>A Shapefile truncates these field names to 10 characters: {names}.</source>
<translation>Ein Shapefile kürzt diese Feldnamen auf 10 Zeichen: {names}.</translation>
</message>
<message>
<source>A band number, band name or field name of that output. Required only if it has several.</source>
<translation>Eine Kanalnummer, ein Kanalname oder ein Feldname dieser Ausgabe. Nur erforderlich, wenn sie mehrere hat.</translation>
</message>
<message>
<source>A buffer of {buffer} m excludes no samples: the minimum distance between a test sample and a training sample is {distance} m. BUFFER is in metres.</source>
<translation>Ein Puffer von {buffer} m schließt keine Proben aus: Die minimale Distanz zwischen einer Test- und einer Trainingsprobe beträgt {distance} m. BUFFER wird in Metern angegeben.</translation>
</message>
<message>
<source>A buffer of {buffer} m leaves {empty_count} of the {k} folds with an empty training set. The maximum valid buffer is less than {limit} m. Set BUFFER to {max_buffer} m or less.</source>
<translation>Bei einem Puffer von {buffer} m haben {empty_count} der {k} Folds eine leere Trainingsmenge. Der größte gültige Puffer liegt unter {limit} m. Setzen Sie BUFFER auf höchstens {max_buffer} m.</translation>
</message>
<message>
<source>A code for missing data in the response or the predictors, such as -9999. Empty: the run stops at a suspected code. none: every number is valid.</source>
<translation>Ein Code für fehlende Werte in Zielgröße oder Prädiktoren, etwa -9999. Leer: Bei einem mutmaßlichen Code bricht die Ausführung ab. none: Jede Zahl ist gültig.</translation>
</message>
<message>
<source>A code for missing data that the map does not declare, such as -9999 or 0. Empty: the run stops at a suspected code. none: every number is valid.</source>
<translation>Ein Code für fehlende Daten, den die Karte nicht deklariert, etwa -9999 oder 0. Leer: Die Ausführung stoppt bei einem vermuteten Code. none: Jede Zahl ist gültig.</translation>
</message>
<message>
<source>A design built by Spatial Folds, or any field of fold labels. Empty: the design stored in the layer.</source>
<translation>Ein mit Spatial Folds erstelltes Design oder ein beliebiges Feld mit Fold-Bezeichnungen. Leer: das im Layer gespeicherte Design.</translation>
</message>
<message>
<source>A file could not be written: {reason}. Check the output directory's permissions and free disk space.</source>
<translation>Eine Datei konnte nicht geschrieben werden: {reason}. Prüfen Sie die Berechtigungen des Ausgabeverzeichnisses und den freien Speicherplatz.</translation>
</message>
<message>
<source>A fitted range beyond this multiple of the maximum lag is rejected.</source>
<translation>Eine angepasste Reichweite über diesem Vielfachen der maximalen Lag-Distanz wird verworfen.</translation>
</message>
<message>
<source>A fixed variogram requires both PARTIAL_SILL and RANGE_PARAMETER. Set both, or unset both and NUGGET to fit the variogram.</source>
<translation>Ein festes Variogramm benötigt PARTIAL_SILL und RANGE_PARAMETER. Geben Sie beide an, oder leeren Sie beide und NUGGET, um das Variogramm anzupassen.</translation>
</message>
<message>
<source>A fold of this design has an empty training set. Build the folds again.</source>
<translation>Ein Fold dieses Designs hat eine leere Trainingsmenge. Erstellen Sie die Folds neu.</translation>
</message>
<message>
<source>A fold with fewer training sites is skipped, and the log counts it.</source>
<translation>Ein Fold mit weniger Trainingsstandorten wird übersprungen und im Protokoll gezählt.</translation>
</message>
<message>
<source>A grid of {columns} × {rows} cells over {width} × {height} m exceeds the limit of {max_count} cells. Use larger blocks: BLOCK_SIZE is in metres, regardless of the layer's CRS.</source>
<translation>Ein Gitter aus {columns} × {rows} Zellen über {width} × {height} m überschreitet die Obergrenze von {max_count} Zellen. Verwenden Sie größere Blöcke: BLOCK_SIZE gilt unabhängig vom KBS des Layers in Metern.</translation>
</message>
<message>
<source>A larger CELL_SIZE reduces the run time.</source>
<translation>Ein größerer Wert für CELL_SIZE verkürzt die Laufzeit.</translation>
</message>
<message>
<source>A larger CELL_SIZE, fewer groups in BY or a single model in MODELS reduces the run time.</source>
<translation>Ein größerer Wert für CELL_SIZE, weniger Gruppen in BY oder ein einziges Modell in MODELS verkürzen die Laufzeit.</translation>
</message>
<message>
<source>A layer or table with an observed and a predicted value in each row.</source>
<translation>Ein Layer oder eine Tabelle mit einem beobachteten und einem vorhergesagten Wert in jeder Zeile.</translation>
</message>
<message>
<source>A map from presences and background requires predictors. Set PREDICTOR_RASTERS.</source>
<translation>Eine Karte aus Präsenzen und Hintergrund benötigt Prädiktoren. Geben Sie PREDICTOR_RASTERS an.</translation>
</message>
<message>
<source>A map of {column_count} × {row_count} cells exceeds the limit of {max_count}. Use a larger CELL_SIZE, in metres, or a smaller prediction area.</source>
<translation>Eine Karte mit {column_count} × {row_count} Zellen überschreitet die Obergrenze von {max_count}. Erhöhen Sie CELL_SIZE (in Metern) oder verkleinern Sie das Gebiet.</translation>
</message>
<message>
<source>A matrix computation failed: {message}. Select another model.</source>
<translation>Eine Matrixberechnung ist fehlgeschlagen: {message}. Wählen Sie ein anderes Modell.</translation>
</message>
<message>
<source>A new or empty directory, or that of an earlier export.</source>
<translation>Ein neues oder leeres Verzeichnis oder das eines früheren Exports.</translation>
</message>
<message>
<source>A polygon is sampled at the raster cells whose centres it contains, up to this many for each part.</source>
<translation>Ein Polygon wird an den Rasterzellen abgetastet, deren Mittelpunkte es enthält, höchstens an so vielen pro Teil.</translation>
</message>
<message>
<source>A random ranking has an AUC of 0.5.</source>
<translation>Eine zufällige Rangfolge hat eine AUC von 0,5.</translation>
</message>
<message>
<source>A self-contained HTML file with the summary, plots, settings and a methods paragraph.</source>
<translation>Eine eigenständige HTML-Datei mit Zusammenfassung, Diagrammen, Einstellungen und einem Methodenabsatz.</translation>
</message>
<message>
<source>A separate model is fitted for each value of this field, such as each year.</source>
<translation>Für jeden Wert dieses Feldes, etwa jedes Jahr, wird ein eigenes Modell angepasst.</translation>
</message>
<message>
<source>A simple random sample of {point_count} points was drawn from {area} ha.</source>
<translation>Aus {area} ha wurde eine einfache Zufallsstichprobe von {point_count} Punkten gezogen.</translation>
</message>
<message>
<source>A smaller K or K_TIME reduces the run time.</source>
<translation>Ein kleinerer Wert für K oder K_TIME verkürzt die Laufzeit.</translation>
</message>
<message>
<source>A spreadsheet stores no geometry. To preserve the geometry, save the layer as a GeoPackage.</source>
<translation>Eine Tabellenkalkulationsdatei speichert keine Geometrie. Um den Layer weiterzuverwenden, speichern Sie ihn als GeoPackage.</translation>
</message>
<message>
<source>A statement of the map about its own uncertainty was considered consistent with the sample if the stated value, or its stated interval, overlapped the design-based confidence interval.</source>
<translation>Eine Angabe der Karte zu ihrer eigenen Unsicherheit galt als mit der Stichprobe vereinbar, wenn der angegebene Wert oder sein angegebenes Intervall das designbasierte Konfidenzintervall überlappte.</translation>
</message>
<message>
<source>A stratified random sample of {point_count} points was drawn from {area} ha, in {stratum_count} strata.</source>
<translation>Aus {area} ha wurde eine geschichtete Zufallsstichprobe von {point_count} Punkten in {stratum_count} Schichten gezogen.</translation>
</message>
<message>
<source>A total is the mean times the area in hectares, so it is meaningful for a response per hectare, or for a probability.</source>
<translation>Eine Summe ist der Mittelwert mal der Fläche in Hektar; sie ist daher für eine Zielgröße pro Hektar oder für eine Wahrscheinlichkeit sinnvoll.</translation>
</message>
<message>
<source>A variogram requires pairs of samples in at least {count} lag bins. Increase MAX_LAG, specify a fixed variogram, or select the model idw.</source>
<translation>Ein Variogramm erfordert Probenpaare in mindestens {count} Distanzklassen. Erhöhen Sie MAX_LAG, geben Sie ein festes Variogramm an oder wählen Sie das Modell idw.</translation>
</message>
<message>
<source>A variogram requires samples at more than one position. Check the coordinates of the samples.</source>
<translation>Ein Variogramm erfordert Proben an mehr als einer Position. Prüfen Sie die Koordinaten der Proben.</translation>
</message>
<message>
<source>A warning is logged if the size ratio of the largest to the smallest fold exceeds this value.</source>
<translation>Übersteigt das Größenverhältnis des größten zum kleinsten Fold diesen Wert, wird eine Warnung protokolliert.</translation>
</message>
<message>
<source>ALGORITHM_PARAMETERS must be a JSON object of parameter values, or a list of runs such as {example}.</source>
<translation>ALGORITHM_PARAMETERS muss ein JSON-Objekt mit Parameterwerten oder eine Liste von Ausführungen wie {example} sein.</translation>
</message>
<message>
<source>ASSIGNMENT is checkerboard, which requires a square grid. Set SHAPE to square and unset BLOCK_LAYER, or change ASSIGNMENT.</source>
<translation>ASSIGNMENT ist checkerboard, was ein quadratisches Gitter erfordert. Setzen Sie SHAPE auf square und leeren Sie BLOCK_LAYER, oder ändern Sie ASSIGNMENT.</translation>
</message>
<message>
<source>Above this minimum, points are allocated in proportion to area. Empty: 50, or fewer if the minima would exceed half of the sample.</source>
<translation>Oberhalb dieses Minimums werden die Punkte proportional zur Fläche aufgeteilt. Leer: 50, oder weniger, wenn die Minima die Hälfte der Stichprobe übersteigen würden.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Genauigkeit</translation>
</message>
<message>
<source>Add algorithm…</source>
<translation>Algorithmus hinzufügen…</translation>
</message>
<message>
<source>Algorithm</source>
<translation>Algorithmus</translation>
</message>
<message>
<source>Algorithm id or model file</source>
<translation>Algorithmuskennung oder Modelldatei</translation>
</message>
<message>
<source>Algorithms to validate</source>
<translation>Zu validierende Algorithmen</translation>
</message>
<message>
<source>All input rows, with the design in new fields.</source>
<translation>Alle Eingabezeilen, mit dem Design in neuen Feldern.</translation>
</message>
<message>
<source>All model parameters were re-estimated within each training set.</source>
<translation>Alle Modellparameter wurden in jeder Trainingsmenge neu geschätzt.</translation>
</message>
<message>
<source>All of the map is beyond the validated distances, so the estimate is an extrapolation and can substantially understate the error.</source>
<translation>Die gesamte Karte liegt jenseits der validierten Distanzen, daher ist die Schätzung eine Extrapolation und kann den Fehler erheblich unterschätzen.</translation>
</message>
<message>
<source>All rows, with a role field whose value is train, test or excluded.</source>
<translation>Alle Zeilen, mit einem Feld role mit dem Wert train, test oder excluded.</translation>
</message>
<message>
<source>All samples by role</source>
<translation>Alle Proben nach Rolle</translation>
</message>
<message>
<source>All sites have identical values, so they form one cluster. Set FEATURES to fields that vary between sites.</source>
<translation>Alle Standorte haben identische Werte und bilden daher einen einzigen Cluster. Wählen Sie für FEATURES Felder, die zwischen den Standorten variieren.</translation>
</message>
<message>
<source>Allow negative predictions</source>
<translation>Negative Vorhersagen zulassen</translation>
</message>
<message>
<source>Allows repeated measurements in both the training and the test set, which usually biases the error estimate optimistically.</source>
<translation>Lässt Messwiederholungen zugleich in Trainings- und Testmenge zu, was die Fehlerschätzung meist optimistisch verzerrt.</translation>
</message>
<message>
<source>Also assigns blocks without samples to folds, so that the folds cover the whole area.</source>
<translation>Ordnet auch Blöcke ohne Proben zu, sodass die Folds das ganze Gebiet abdecken.</translation>
</message>
<message>
<source>Also the prefix of the design's other fields. If the name already exists, a number is appended.</source>
<translation>Zugleich das Präfix der übrigen Felder des Designs. Existiert der Name bereits, wird eine Zahl angehängt.</translation>
</message>
<message>
<source>An id such as qgis:idwinterpolation, or the path of a .model3 file, for the runs that name no algorithm.</source>
<translation>Eine Kennung wie qgis:idwinterpolation oder der Pfad einer .model3-Datei, für die Ausführungen, die keinen Algorithmus nennen.</translation>
</message>
<message>
<source>Another tool made the predictions, each with a model whose training set excluded that row.</source>
<translation>Ein anderes Werkzeug hat die Vorhersagen erstellt, jede mit einem Modell, dessen Trainingsmenge die betreffende Zeile nicht enthielt.</translation>
</message>
<message>
<source>Anticipated error</source>
<translation>Angenommener Fehler</translation>
</message>
<message>
<source>Any algorithm settings that were not tuned were the same in all folds.</source>
<translation>Alle nicht optimierten Einstellungen des Algorithmus waren in allen Folds gleich.</translation>
</message>
<message>
<source>Any raster map, categorical or continuous. Its valid cells are sampled.</source>
<translation>Eine beliebige Rasterkarte, kategorial oder stetig. Ihre gültigen Zellen werden beprobt.</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>Anwendbarkeitsbereich</translation>
</message>
<message>
<source>As in gstat: a third of the effective range for the exponential model.</source>
<translation>Wie in gstat: beim exponentiellen Modell ein Drittel der effektiven Reichweite.</translation>
</message>
<message>
<source>Assignment to folds</source>
<translation>Zuordnung zu Folds</translation>
</message>
<message>
<source>Assigns the sites at random to folds of equal size.</source>
<translation>Verteilt die Standorte zufällig auf gleich große Folds.</translation>
</message>
<message>
<source>At least two predictors are always selected, so selection is no evidence of an effect. Correlated predictors can replace each other.</source>
<translation>Es werden immer mindestens zwei Prädiktoren ausgewählt, daher belegt die Auswahl keinen Effekt. Korrelierte Prädiktoren können einander ersetzen.</translation>
</message>
<message>
<source>At the current rate, the run will take more than one minute.</source>
<translation>Bei der aktuellen Geschwindigkeit dauert die Ausführung über eine Minute.</translation>
</message>
<message>
<source>At the prediction locations, the predictors were read from the rasters {names}, assuming the same relationship to the response as at the samples.</source>
<translation>An den Vorhersageorten wurden die Prädiktoren aus den Rastern {names} gelesen, unter der Annahme desselben Zusammenhangs mit der Zielgröße wie an den Proben.</translation>
</message>
<message>
<source>Autocorrelation range</source>
<translation>Autokorrelationsreichweite</translation>
</message>
<message>
<source>BLOCK_FOLD_FIELD is a field of BLOCK_LAYER, which is not set. Set BLOCK_LAYER, or unset BLOCK_FOLD_FIELD.</source>
<translation>BLOCK_FOLD_FIELD ist ein Feld von BLOCK_LAYER, doch dieser Layer fehlt. Geben Sie BLOCK_LAYER an oder leeren Sie BLOCK_FOLD_FIELD.</translation>
</message>
<message>
<source>BLOCK_FOLD_FIELD must have a value for each block that contains samples, and at least two distinct values among them. Fill in the missing values, or unset BLOCK_FOLD_FIELD to assign the blocks automatically.</source>
<translation>BLOCK_FOLD_FIELD muss für jeden Block mit Proben einen Wert haben, darunter mindestens zwei verschiedene. Vervollständigen Sie das Feld oder leeren Sie BLOCK_FOLD_FIELD, um die Blöcke automatisch zuzuordnen.</translation>
</message>
<message>
<source>BLOCK_LAYER must contain at least two polygons, but has {polygon_count}. To divide one polygon into a grid, pass it as BOUNDARY.</source>
<translation>BLOCK_LAYER benötigt mindestens zwei Polygone, hat aber {polygon_count}. Um ein Polygon in ein Gitter zu teilen, übergeben Sie es als BOUNDARY.</translation>
</message>
<message>
<source>BOUNDARY has no area. Check its CRS.</source>
<translation>BOUNDARY hat keine Fläche. Prüfen Sie das KBS.</translation>
</message>
<message>
<source>Background points were assigned to folds at random, and never excluded.</source>
<translation>Hintergrundpunkte wurden den Folds zufällig zugeordnet und nie ausgeschlossen.</translation>
</message>
<message>
<source>Background points were assigned to the fold of their block or label.</source>
<translation>Hintergrundpunkte wurden dem Fold ihres Blocks oder ihrer Bezeichnung zugeordnet.</translation>
</message>
<message>
<source>Background points were assigned to the fold of their nearest presence.</source>
<translation>Hintergrundpunkte wurden dem Fold ihrer nächsten Präsenz zugeordnet.</translation>
</message>
<message>
<source>Background points were held out at random, unless they lay in a spatial block.</source>
<translation>Hintergrundpunkte wurden zufällig zurückgehalten, sofern sie nicht in einem räumlichen Block lagen.</translation>
</message>
<message>
<source>Balanced accuracy is the mean of the producer's accuracies of the observed classes.</source>
<translation>Die balancierte Genauigkeit ist der Mittelwert der Produzentengenauigkeiten der beobachteten Klassen.</translation>
</message>
<message>
<source>Ball folds</source>
<translation>Ball-Folds</translation>
</message>
<message>
<source>Band '{name}' is tagged as alpha, but contains data, so it is not used as a mask.</source>
<translation>'{name}' ist als Alphakanal gekennzeichnet, enthält aber Daten und ist daher keine Maske.</translation>
</message>
<message>
<source>Band number of the map</source>
<translation>Kanalnummer der Karte</translation>
</message>
<message>
<source>Band or field with the prediction</source>
<translation>Kanal oder Feld mit der Vorhersage</translation>
</message>
<message>
<source>Bands with only NoData, excluded: {names}.</source>
<translation>Ausgelassene Kanäle, die nur NoData enthalten: {names}.</translation>
</message>
<message>
<source>Bands: dissimilarity, scaled so that the AOA threshold is 1; inside, which is 1 within the AOA; density, the number of similar samples; and index, the dissimilarity index as in CAST.</source>
<translation>Kanäle: dissimilarity, so skaliert, dass der AOA-Schwellenwert 1 ist; inside, 1 innerhalb des AOA; density, die Anzahl ähnlicher Proben; index, der Unähnlichkeitsindex wie in CAST.</translation>
</message>
<message>
<source>Bands: predicted and dissimilarity. A continuous response adds lower and upper (the prediction interval) and expected_error. Classes add confidence (the probability of a correct class). Presence data add present.</source>
<translation>Kanäle: predicted und dissimilarity. Bei stetiger Zielgröße zusätzlich lower und upper (das Vorhersageintervall) sowie expected_error. Bei Klassen zusätzlich confidence (die Wahrscheinlichkeit der richtigen Klasse). Bei Präsenzdaten zusätzlich present.</translation>
</message>
<message>
<source>Bands: predicted; std_error for kriging, or probability for classes; and distance, to the nearest sample in metres.</source>
<translation>Kanäle: predicted; std_error bei Kriging oder probability bei Klassen; distance, die Distanz zur nächsten Probe in Metern.</translation>
</message>
<message>
<source>Best model</source>
<translation>Bestes Modell</translation>
</message>
<message>
<source>Bias is the mean of the observed minus the predicted values.</source>
<translation>Der Bias ist der Mittelwert der beobachteten minus der vorhergesagten Werte.</translation>
</message>
<message>
<source>Black points are sample locations.</source>
<translation>Schwarze Punkte sind Probenorte.</translation>
</message>
<message>
<source>Block folds</source>
<translation>Block-Folds</translation>
</message>
<message>
<source>Block layer</source>
<translation>Blocklayer</translation>
</message>
<message>
<source>Block shape</source>
<translation>Blockform</translation>
</message>
<message>
<source>Block size (metres)</source>
<translation>Blockgröße (Meter)</translation>
</message>
<message>
<source>Blocks</source>
<translation>Blöcke</translation>
</message>
<message>
<source>Blocks are constructed in the CRS {crs}.</source>
<translation>Die Blöcke werden im KBS {crs} konstruiert.</translation>
</message>
<message>
<source>Blocks of {size} m produce a single block that contains all samples: the data span {width} × {height} m. Set BLOCK_SIZE to less than {max_size} m, or use NNDM.</source>
<translation>Bei Blöcken von {size} m liegen alle Proben in einem Block: Die Daten erstrecken sich über {width} × {height} m. Setzen Sie BLOCK_SIZE unter {max_size} m oder verwenden Sie NNDM.</translation>
</message>
<message>
<source>Blocks per fold</source>
<translation>Blöcke pro Fold</translation>
</message>
<message>
<source>Buffer (metres)</source>
<translation>Puffer (Meter)</translation>
</message>
<message>
<source>Buffered leave-one-out</source>
<translation>Leave-One-Out mit Puffer</translation>
</message>
<message>
<source>Building random folds or block folds directly is faster.</source>
<translation>Zufällige Folds oder Block-Folds direkt zu erstellen ist schneller.</translation>
</message>
<message>
<source>Builds a small number of balanced folds, within each of which no two sites are closer than a radius.</source>
<translation>Erstellt wenige ausgewogene Folds, in denen keine zwei Standorte näher als ein Radius beieinanderliegen.</translation>
</message>
<message>
<source>Builds one fold for each k-means cluster of the coordinates or of selected fields.</source>
<translation>Erstellt einen Fold für jeden k-Means-Cluster der Koordinaten oder gewählter Felder.</translation>
</message>
<message>
<source>Built-in models to compare</source>
<translation>Zu vergleichende eingebaute Modelle</translation>
</message>
<message>
<source>By default, predictions are clipped at 0 if no sample is negative. The run stops if that changes 1% of a map and the samples do not show that 0 is a bound.</source>
<translation>Standardmäßig werden Vorhersagen bei 0 begrenzt, wenn keine Probe negativ ist. Die Ausführung bricht ab, wenn das 1 % einer Karte ändert und die Proben nicht zeigen, dass 0 eine Grenze ist.</translation>
</message>
<message>
<source>CELL_SIZE is not set, so the cell size is {size} m.</source>
<translation>CELL_SIZE wurde nicht angegeben, daher sind die Zellen {size} m groß.</translation>
</message>
<message>
<source>CLASS must have 1 to {max_count} classes, but '{name}' has {class_count}. Select a categorical or numeric field.</source>
<translation>CLASS erlaubt 1 bis {max_count} Klassen, '{name}' hat aber {class_count}. Wählen Sie ein kategoriales oder numerisches Feld.</translation>
</message>
<message>
<source>CRS of a table</source>
<translation>KBS einer Tabelle</translation>
</message>
<message>
<source>CRS of blocks</source>
<translation>KBS der Blöcke</translation>
</message>
<message>
<source>CRS of distances</source>
<translation>KBS der Distanzen</translation>
</message>
<message>
<source>Categorical predictors</source>
<translation>Kategoriale Prädiktoren</translation>
</message>
<message>
<source>Categorical predictors: {names}. If a predictor is continuous, add it to CONTINUOUS.</source>
<translation>Kategoriale Prädiktoren: {names}. Ist einer davon stetig, nennen Sie ihn in CONTINUOUS.</translation>
</message>
<message>
<source>Cell size (metres)</source>
<translation>Zellgröße (Meter)</translation>
</message>
<message>
<source>Cells in overlapping polygons with conflicting response values, excluded: {cell_count}.</source>
<translation>Ausgelassene Zellen in widersprüchlichen überlappenden Polygonen: {cell_count}.</translation>
</message>
<message>
<source>Cells or points of the remaining features with no value for '{name}', excluded: {sample_count}.</source>
<translation>Ausgelassene Zellen oder Punkte der übrigen Objekte ohne Wert für '{name}': {sample_count}.</translation>
</message>
<message>
<source>Check that the output covers the test rows, that a vector output is computed from @test, and that MIN_TRAIN_SIZE is not too large.</source>
<translation>Prüfen Sie, ob die Ausgabe die Testzeilen abdeckt, ob eine Vektorausgabe aus @test berechnet wird und ob MIN_TRAIN_SIZE nicht zu groß ist.</translation>
</message>
<message>
<source>Class '{name}' is missing from the test set of fold {folds}.</source>
<translation>Die Klasse '{name}' fehlt in der Testmenge von Fold {folds}.</translation>
</message>
<message>
<source>Class '{name}' is missing from the training set of {fold_count} of the folds ({folds}), so no model can predict the class in those folds. Use smaller blocks or buffers, or merge the class.</source>
<translation>Die Klasse '{name}' fehlt in der Trainingsmenge von {fold_count} der Folds ({folds}), daher kann kein Modell sie dort vorhersagen. Verwenden Sie kleinere Blöcke oder Puffer, oder fassen Sie die Klasse mit einer anderen zusammen.</translation>
</message>
<message>
<source>Class areas</source>
<translation>Klassenflächen</translation>
</message>
<message>
<source>Class areas of {name}</source>
<translation>Klassenflächen von {name}</translation>
</message>
<message>
<source>Class field</source>
<translation>Klassenfeld</translation>
</message>
<message>
<source>Classes with a single site cannot be validated, because holding that site out removes the class from the training set: {names}. Add sites of these classes, or merge them with others.</source>
<translation>Klassen mit nur einem Standort sind nicht validierbar, weil nach dessen Zurückhalten keiner zum Training bleibt: {names}. Ergänzen Sie Standorte dieser Klassen oder fassen Sie die Klassen mit anderen zusammen.</translation>
</message>
<message>
<source>Click a sample to see its fold's test, training and excluded rows.</source>
<translation>Klicken Sie auf eine Probe, um die Testzeilen, Trainingszeilen und ausgeschlossenen Zeilen ihres Folds zu sehen.</translation>
</message>
<message>
<source>Click a sample, or press ← or →.</source>
<translation>Klicken Sie auf eine Probe oder drücken Sie ← oder →.</translation>
</message>
<message>
<source>Cluster folds</source>
<translation>Cluster-Folds</translation>
</message>
<message>
<source>Clustering fields</source>
<translation>Felder für die Clusterbildung</translation>
</message>
<message>
<source>Coefficients</source>
<translation>Koeffizienten</translation>
</message>
<message>
<source>Coefficients of the standardised predictors</source>
<translation>Koeffizienten der standardisierten Prädiktoren</translation>
</message>
<message>
<source>Comma-separated names of fields or bands that are not used as predictors.</source>
<translation>Kommagetrennte Namen von Feldern oder Kanälen, die nicht als Prädiktoren dienen.</translation>
</message>
<message>
<source>Comma-separated names of fields or bands. By default, text fields, bands with class names, and integers that are distributed like codes are categorical.</source>
<translation>Kommagetrennte Namen von Feldern oder Kanälen. Standardmäßig kategorial sind Textfelder, Kanäle mit Klassennamen und Ganzzahlen, die wie Codes verteilt sind.</translation>
</message>
<message>
<source>Comma-separated names of integer fields or bands that are not class codes.</source>
<translation>Kommagetrennte Namen ganzzahliger Felder oder Kanäle, die keine Klassencodes sind.</translation>
</message>
<message>
<source>Compare designs</source>
<translation>Designs vergleichen</translation>
</message>
<message>
<source>Compares random folds, block folds, kNNDM, NNDM and the layer's existing designs, and recommends the simplest design whose test distances match the prediction distances.</source>
<translation>Vergleicht zufällige Folds, Block-Folds, kNNDM, NNDM und die vorhandenen Designs des Layers und empfiehlt das einfachste Design, dessen Testdistanzen zu den Vorhersagedistanzen passen.</translation>
</message>
<message>
<source>Comparison of cross-validation designs</source>
<translation>Vergleich von Kreuzvalidierungsdesigns</translation>
</message>
<message>
<source>Computes accuracy metrics for held-out predictions of a continuous variable, classes or probabilities from any model: pooled, by fold and by group.</source>
<translation>Berechnet Gütemaße für Testvorhersagen einer stetigen Variablen, von Klassen oder Wahrscheinlichkeiten aus einem beliebigen Modell: gepoolt, pro Fold und pro Gruppe.</translation>
</message>
<message>
<source>Confidence level</source>
<translation>Konfidenzniveau</translation>
</message>
<message>
<source>Confusion matrix</source>
<translation>Konfusionsmatrix</translation>
</message>
<message>
<source>Confusion matrix of the held-out predictions.</source>
<translation>Konfusionsmatrix der Testvorhersagen.</translation>
</message>
<message>
<source>Confusion matrix of {name}</source>
<translation>Konfusionsmatrix von {name}</translation>
</message>
<message>
<source>Continuous or categorical predictors. Prediction locations require fields with the same names.</source>
<translation>Stetige oder kategoriale Prädiktoren. Die Vorhersageorte benötigen gleichnamige Felder.</translation>
</message>
<message>
<source>Continuous predictors</source>
<translation>Stetige Prädiktoren</translation>
</message>
<message>
<source>Continuous predictors: {names}.</source>
<translation>Stetige Prädiktoren: {names}.</translation>
</message>
<message>
<source>Coordinate system used for distances</source>
<translation>Für Distanzen verwendetes Koordinatensystem</translation>
</message>
<message>
<source>Correct '{label}' if it denotes '{name}'.</source>
<translation>Korrigieren Sie '{label}', falls damit '{name}' gemeint ist.</translation>
</message>
<message>
<source>Correct or delete the value, or select another field.</source>
<translation>Korrigieren oder leeren Sie den Wert, oder wählen Sie ein anderes Feld.</translation>
</message>
<message>
<source>Covariance</source>
<translation>Kovarianz</translation>
</message>
<message>
<source>Cross-validate a Processing algorithm</source>
<translation>Verarbeitungsalgorithmus kreuzvalidieren</translation>
</message>
<message>
<source>Cross-validate models</source>
<translation>Modelle kreuzvalidieren</translation>
</message>
<message>
<source>Cross-validates the best model with eight block sizes, and plots the errors in the report.</source>
<translation>Kreuzvalidiert das beste Modell mit acht Blockgrößen und stellt die Fehler im Bericht dar.</translation>
</message>
<message>
<source>Cross-validation design: {design}</source>
<translation>Kreuzvalidierungsdesign: {design}</translation>
</message>
<message>
<source>Cross-validation error by block size. Larger blocks test longer distances.</source>
<translation>Kreuzvalidierungsfehler nach Blockgröße. Größere Blöcke testen größere Distanzen.</translation>
</message>
<message>
<source>Cross-validation of '{name}'</source>
<translation>Kreuzvalidierung von '{name}'</translation>
</message>
<message>
<source>Cumulative distribution of the test-to-training distances.</source>
<translation>Verteilungsfunktion der Distanzen zwischen Test- und Trainingsproben.</translation>
</message>
<message>
<source>Cumulative distributions of the dissimilarity index. The threshold is derived from the held-out samples.</source>
<translation>Verteilungsfunktionen des Unähnlichkeitsindex. Der Schwellenwert wird aus den zurückgehaltenen Proben abgeleitet.</translation>
</message>
<message>
<source>Cumulative distributions of the distance to the nearest training sample, for prediction locations (black) and test samples. A design above the black curve is optimistically biased, and one below it is pessimistically biased. The Wasserstein distance W is the area between the curves.</source>
<translation>Verteilungsfunktionen der Distanz zur nächsten Trainingsprobe für Vorhersageorte (schwarz) und Testproben. Ein Design oberhalb der schwarzen Kurve ist optimistisch verzerrt, eines unterhalb pessimistisch. Die Wasserstein-Distanz W ist die Fläche zwischen den Kurven.</translation>
</message>
<message>
<source>Dates, date-times, months, years, intervals or numbers. A month, a year or an interval covers its whole time span.</source>
<translation>Datumswerte mit oder ohne Uhrzeit, Monate, Jahre, Intervalle oder Zahlen. Ein Monat, Jahr oder Intervall umfasst seine gesamte Zeitspanne.</translation>
</message>
<message>
<source>Design ranking</source>
<translation>Rangfolge der Designs</translation>
</message>
<message>
<source>Design used for the error estimate</source>
<translation>Für die Fehlerschätzung verwendetes Design</translation>
</message>
<message>
<source>Design-based {score}, from {point_count} points.</source>
<translation>Designbasierte Schätzung aus {point_count} Punkten: {score}.</translation>
</message>
<message>
<source>Designs built by Spatial Folds, or any fields of fold labels. Empty: all designs stored in the layer.</source>
<translation>Mit Spatial Folds erstellte Designs oder beliebige Felder mit Fold-Bezeichnungen. Leer: alle im Layer gespeicherten Designs.</translation>
</message>
<message>
<source>Determines the block size if no other parameter does.</source>
<translation>Bestimmt die Blockgröße, wenn kein anderer Parameter sie festlegt.</translation>
</message>
<message>
<source>Dissimilarity</source>
<translation>Unähnlichkeit</translation>
</message>
<message>
<source>Distance matching is unnecessary in two cases. A probability sample of the prediction area requires no spatial folds. Transfer to a new region is assessed with blocks as large as the distance to that region.</source>
<translation>In zwei Fällen ist die Angleichung der Distanzen unnötig. Eine Zufallsstichprobe des Vorhersagegebiets benötigt keine räumlichen Folds. Die Übertragung auf eine neue Region wird mit Blöcken in der Größe der Distanz zu dieser Region bewertet.</translation>
</message>
<message>
<source>Distance space</source>
<translation>Raum der Distanzen</translation>
</message>
<message>
<source>Distances</source>
<translation>Distanzen</translation>
</message>
<message>
<source>Distances were measured along great circles.</source>
<translation>Distanzen wurden entlang von Großkreisen gemessen.</translation>
</message>
<message>
<source>Distances were measured in {crs}.</source>
<translation>Distanzen wurden in {crs} gemessen.</translation>
</message>
<message>
<source>Draw sample locations</source>
<translation>Stichprobenpunkte ziehen</translation>
</message>
<message>
<source>Draws a stratified or simple random sample of any raster map or boundary, for Validate a map with independent samples. Infill sampling instead selects the locations that best fill the gaps between existing samples.</source>
<translation>Zieht aus einer beliebigen Rasterkarte oder Gebietsgrenze eine geschichtete oder einfache Zufallsstichprobe für „Karte mit unabhängigen Proben validieren“. Die Verdichtungsbeprobung wählt stattdessen die Orte, die die Lücken zwischen vorhandenen Proben am besten füllen.</translation>
</message>
<message>
<source>Duplicate presences in the same raster cell, excluded: {presence_count}.</source>
<translation>Ausgelassene Präsenzen in einer Rasterzelle, die bereits eine enthält: {presence_count}.</translation>
</message>
<message>
<source>EXCEEDANCE was not written, because THRESHOLD is empty.</source>
<translation>EXCEEDANCE wurde nicht geschrieben, weil THRESHOLD leer ist.</translation>
</message>
<message>
<source>EXCLUDE_PREDICTORS excludes every band of TARGET_RASTERS. Remove a name from it.</source>
<translation>EXCLUDE_PREDICTORS schließt jeden Kanal von TARGET_RASTERS aus. Entfernen Sie einen Namen daraus.</translation>
</message>
<message>
<source>EXCLUDE_PREDICTORS excludes every predictor. Remove at least one name from EXCLUDE_PREDICTORS.</source>
<translation>EXCLUDE_PREDICTORS lässt keinen Prädiktor übrig. Entfernen Sie einen Namen daraus.</translation>
</message>
<message>
<source>EXPECTED_ERROR was not written, because a map of presences has no such band.</source>
<translation>EXPECTED_ERROR wurde nicht geschrieben, weil eine Karte von Präsenzen keinen solchen Kanal hat.</translation>
</message>
<message>
<source>Each band is a predictor, sampled at the cell that contains each location.</source>
<translation>Jeder Kanal ist ein Prädiktor und wird in der Zelle abgetastet, die den jeweiligen Ort enthält.</translation>
</message>
<message>
<source>Each bootstrap sample had equal numbers of presences and background points ({citation}).</source>
<translation>Jede Bootstrap-Stichprobe enthielt gleich viele Präsenzen und Hintergrundpunkte ({citation}).</translation>
</message>
<message>
<source>Each cell's expected RMSE or, for classes, its probability of misclassification, as a separate layer.</source>
<translation>Der erwartete RMSE jeder Zelle oder, bei Klassen, ihre Fehlklassifikationswahrscheinlichkeit als eigener Layer.</translation>
</message>
<message>
<source>Each group has its own zonal means, with {level}% confidence intervals.</source>
<translation>Jede Gruppe hat eigene Zonenmittelwerte mit {level}-%-Konfidenzintervallen.</translation>
</message>
<message>
<source>Each group's {metric}, with its {level}% confidence interval.</source>
<translation>{metric} jeder Gruppe, mit {level}-%-Konfidenzintervall.</translation>
</message>
<message>
<source>Each multipart feature is treated as one site. If its parts were observed separately, run Multipart to singleparts first.</source>
<translation>Jedes mehrteilige Objekt gilt hier als ein Standort. Wurden seine Teile getrennt beobachtet, führen Sie zuerst „Mehr- zu einteilig“ aus.</translation>
</message>
<message>
<source>Each observation was compared with the map cell at its location.</source>
<translation>Jede Beobachtung wurde mit der Kartenzelle an ihrem Ort verglichen.</translation>
</message>
<message>
<source>Each of {k} folds tested one group of sites in one time period, and trained on rows that shared neither.</source>
<translation>In jedem der {k} Folds wurde eine Standortgruppe in einem Zeitraum getestet und mit den Zeilen trainiert, die zu keinem von beiden gehörten.</translation>
</message>
<message>
<source>Each of {k} folds tested one group of sites, and trained on the others.</source>
<translation>In jedem der {k} Folds wurde eine Standortgruppe getestet und mit den übrigen trainiert.</translation>
</message>
<message>
<source>Each of {k} folds tested one time period, and trained on the same sites at other times.</source>
<translation>In jedem der {k} Folds wurde ein Zeitraum getestet und mit denselben Standorten zu anderen Zeiten trainiert.</translation>
</message>
<message>
<source>Each site was held out as a unit under {design_count} cross-validation designs: kNNDM (Linnenbrink et al. 2024), random folds, and k-means clusters of several sizes. The held-out predictions were weighted by entropy balancing (Hainmueller 2012) to represent {target_count} locations in the prediction area.</source>
<translation>Jeder Standort wurde in {design_count} Kreuzvalidierungsdesigns als Einheit zurückgehalten: kNNDM (Linnenbrink et al. 2024), zufällige Folds und k-Means-Cluster verschiedener Größe. Die Testvorhersagen wurden durch Entropy Balancing (Hainmueller 2012) so gewichtet, dass sie {target_count} Orte im Vorhersagegebiet repräsentieren.</translation>
</message>
<message>
<source>Each site was held out once (leave-one-out; Roberts et al. 2017).</source>
<translation>Jeder Standort wurde einzeln getestet (Leave-One-Out; Roberts et al. 2017).</translation>
</message>
<message>
<source>Each test set should be dispersed over the study area.</source>
<translation>Jede Testmenge soll über das Untersuchungsgebiet verteilt sein.</translation>
</message>
<message>
<source>Each tree had a bootstrap sample with equal numbers of presences and background points ({citation}).</source>
<translation>Jeder Baum hatte eine Bootstrap-Stichprobe mit gleich vielen Präsenzen und Hintergrundpunkten ({citation}).</translation>
</message>
<message>
<source>Each value of this field, such as each region, is scored in a separate row.</source>
<translation>Jeder Wert dieses Feldes, etwa jede Region, erhält eine eigene Zeile mit Gütemaßen.</translation>
</message>
<message>
<source>Edit…</source>
<translation>Bearbeiten…</translation>
</message>
<message>
<source>Effective range (metres)</source>
<translation>Effektive Reichweite (Meter)</translation>
</message>
<message>
<source>Empirical variogram</source>
<translation>Empirisches Variogramm</translation>
</message>
<message>
<source>Empty: the grid of the finest predictor raster, or about 500 cells across.</source>
<translation>Leer: das Gitter des feinsten Prädiktorrasters oder etwa 500 Zellen Seitenlänge.</translation>
</message>
<message>
<source>Error against block size</source>
<translation>Fehler nach Blockgröße</translation>
</message>
<message>
<source>Error estimate</source>
<translation>Fehlerschätzung</translation>
</message>
<message>
<source>Error metric</source>
<translation>Fehlermaß</translation>
</message>
<message>
<source>Estimated area of each class with its {level}% confidence interval, and its mapped area, which is biased by classification errors.</source>
<translation>Geschätzte Fläche jeder Klasse mit ihrem {level}-%-Konfidenzintervall sowie ihre kartierte Fläche, die durch Klassifikationsfehler verzerrt ist.</translation>
</message>
<message>
<source>Estimated percentages of the area.</source>
<translation>Geschätzte Flächenanteile in Prozent.</translation>
</message>
<message>
<source>Estimated {score}.</source>
<translation>Schätzung: {score}.</translation>
</message>
<message>
<source>Estimates the accuracy of any raster map from a probability sample, with confidence intervals: overall, user's and producer's accuracy and class areas, or RMSE, MAE and bias. For a map by Spatial Folds, also checks its stated error, prediction intervals and probabilities.</source>
<translation>Schätzt die Genauigkeit einer beliebigen Rasterkarte aus einer Wahrscheinlichkeitsstichprobe, mit Konfidenzintervallen: Gesamt-, Nutzer- und Produzentengenauigkeit und Klassenflächen oder RMSE, MAE und Bias. Prüft bei einer Karte von Spatial Folds auch den angegebenen Fehler, die Vorhersageintervalle und die Wahrscheinlichkeiten.</translation>
</message>
<message>
<source>Every cell lies in overlapping polygons with conflicting RESPONSE values. Remove the overlaps from INPUT.</source>
<translation>Jede Zelle liegt in überlappenden Polygonen mit widersprüchlichen Werten in RESPONSE. Entfernen Sie die Überlappungen aus INPUT.</translation>
</message>
<message>
<source>Every cell of the map is NoData. Use a smaller CELL_SIZE, and check that the rasters cover BOUNDARY.</source>
<translation>Jede Zelle der Karte ist NoData. Verringern Sie CELL_SIZE und prüfen Sie, ob die Raster BOUNDARY abdecken.</translation>
</message>
<message>
<source>Every member of the ensemble failed in a fold within the training rows. Add samples, or select another model.</source>
<translation>Jedes Modell des Ensembles ist in einem Fold innerhalb der Trainingszeilen fehlgeschlagen. Fügen Sie Proben hinzu oder wählen Sie ein anderes Modell.</translation>
</message>
<message>
<source>Every predictor with a positive weight is constant at the samples. Add a non-constant predictor to PREDICTORS or PREDICTOR_RASTERS.</source>
<translation>Jeder Prädiktor mit positivem Gewicht ist an den Proben konstant. Ergänzen Sie in PREDICTORS oder PREDICTOR_RASTERS einen, der variiert.</translation>
</message>
<message>
<source>Every row is a presence. Add background points with a RESPONSE of 0, or set PREDICTOR_RASTERS and unset PREDICTORS to generate background points.</source>
<translation>Jede Zeile ist eine Präsenz. Ergänzen Sie Hintergrundpunkte mit dem Wert 0 in RESPONSE, oder geben Sie PREDICTOR_RASTERS an und leeren Sie PREDICTORS, um sie erzeugen zu lassen.</translation>
</message>
<message>
<source>Every value of {name} gave the same error.</source>
<translation>Jeder Wert von {name} ergab denselben Fehler.</translation>
</message>
<message>
<source>Exceedance probability</source>
<translation>Überschreitungswahrscheinlichkeit</translation>
</message>
<message>
<source>Exceedance threshold</source>
<translation>Schwellenwert der Überschreitung</translation>
</message>
<message>
<source>Excluded from the ensemble, because a fit failed within the training rows: {models}.</source>
<translation>Nicht im Ensemble, weil eine Anpassung innerhalb der Trainingszeilen fehlschlug: {models}.</translation>
</message>
<message>
<source>Excluded predictors: {names}.</source>
<translation>Ausgeschlossene Prädiktoren: {names}.</translation>
</message>
<message>
<source>Excluded samples</source>
<translation>Ausgeschlossene Proben</translation>
</message>
<message>
<source>Exclusion rule</source>
<translation>Ausschlussregel</translation>
</message>
<message>
<source>Exclusion stops before a training set falls below this proportion of the sites.</source>
<translation>Der Ausschluss endet, bevor eine Trainingsmenge unter diesen Anteil der Standorte fällt.</translation>
</message>
<message>
<source>Exclusion zones</source>
<translation>Ausschlusszonen</translation>
</message>
<message>
<source>Existing samples (for infill sampling)</source>
<translation>Vorhandene Proben (für die Verdichtungsbeprobung)</translation>
</message>
<message>
<source>Expected error</source>
<translation>Erwarteter Fehler</translation>
</message>
<message>
<source>Exponential, spherical and Gaussian variograms were fitted to each training set by weighted least squares, and the best-fitting family was used, the Gaussian only if a leave-one-out validation of the training rows confirmed it.</source>
<translation>An jede Trainingsmenge wurden exponentielle, sphärische und gaußsche Variogramme mit gewichteten kleinsten Quadraten angepasst. Verwendet wurde der am besten passende Typ, der gaußsche nur, wenn eine Leave-One-Out-Validierung der Trainingszeilen ihn bestätigte.</translation>
</message>
<message>
<source>Export folds</source>
<translation>Folds exportieren</translation>
</message>
<message>
<source>Extract one fold</source>
<translation>Einen Fold extrahieren</translation>
</message>
<message>
<source>Failed executions of '{label}': {failure_count}, with the message: {message}</source>
<translation>Fehlgeschlagene Ausführungen von '{label}': {failure_count}, mit der Meldung: {message}</translation>
</message>
<message>
<source>Features of TARGETS with several points: {feature_count}. A feature stores one prediction, so run Multipart to singleparts on TARGETS first.</source>
<translation>Objekte von TARGETS mit mehreren Punkten: {feature_count}. Ein Objekt speichert eine Vorhersage; wenden Sie daher zuerst „Mehr- zu einteilig“ auf TARGETS an.</translation>
</message>
<message>
<source>Fewer blocks or fewer REPEATS reduce the run time.</source>
<translation>Weniger Blöcke oder ein kleinerer Wert für REPEATS verkürzen die Laufzeit.</translation>
</message>
<message>
<source>Fewer folds, a smaller PARAMETER_GRID or a larger cell size reduce the run time.</source>
<translation>Weniger Folds, ein kleineres PARAMETER_GRID oder größere Zellen verkürzen die Laufzeit.</translation>
</message>
<message>
<source>Fewer than {min_count} points of INPUT have both an observed value and a map value. Fill in OBSERVED, and check the CRS of the points and of MAP.</source>
<translation>Weniger als {min_count} Punkte von INPUT haben sowohl einen beobachteten Wert als auch einen Kartenwert. Füllen Sie OBSERVED aus und prüfen Sie das KBS der Punkte und von MAP.</translation>
</message>
<message>
<source>Field '{name}' contains '{value}', whose separator is ambiguous (decimal or thousands). Save the field with a single decimal separator and no thousands separator.</source>
<translation>Das Feld '{name}' enthält '{value}', worin das Trennzeichen Dezimalstellen oder Tausender kennzeichnen könnte. Speichern Sie es mit einheitlichem Dezimalzeichen und ohne Tausendertrennzeichen.</translation>
</message>
<message>
<source>Field '{name}' must contain numbers, but row {row} contains '{value}'.</source>
<translation>Das Feld '{name}' muss Zahlen enthalten, aber Zeile {row} enthält '{value}'.</translation>
</message>
<message>
<source>Figure {index}. {caption}</source>
<translation>Abbildung {index}. {caption}</translation>
</message>
<message>
<source>Fit a model and predict</source>
<translation>Modell anpassen und vorhersagen</translation>
</message>
<message>
<source>Fit separately by</source>
<translation>Getrennt anpassen nach</translation>
</message>
<message>
<source>Fits a variogram and estimates its effective range, the distance beyond which samples are approximately independent.</source>
<translation>Passt ein Variogramm an und schätzt dessen effektive Reichweite, also die Distanz, ab der Proben annähernd unabhängig sind.</translation>
</message>
<message>
<source>Fits one model to all samples, and writes its predictions as a GeoTIFF or at prediction locations.</source>
<translation>Passt ein Modell an alle Proben an und schreibt seine Vorhersagen als GeoTIFF oder an Vorhersageorten.</translation>
</message>
<message>
<source>Fixed nugget</source>
<translation>Festes Nugget</translation>
</message>
<message>
<source>Fixed partial sill</source>
<translation>Fester partieller Sill</translation>
</message>
<message>
<source>Fixed range parameter (metres)</source>
<translation>Fester Reichweitenparameter (Meter)</translation>
</message>
<message>
<source>Fold</source>
<translation>Fold</translation>
</message>
<message>
<source>Fold '{fold}' does not exist. The {k} folds are: {names}.</source>
<translation>Es gibt keinen Fold '{fold}'. Die {k} Folds sind: {names}.</translation>
</message>
<message>
<source>Fold field</source>
<translation>Fold-Feld</translation>
</message>
<message>
<source>Fold field of the block layer</source>
<translation>Fold-Feld des Blocklayers</translation>
</message>
<message>
<source>Fold fields</source>
<translation>Fold-Felder</translation>
</message>
<message>
<source>Fold polygons</source>
<translation>Fold-Polygone</translation>
</message>
<message>
<source>Fold {fold} ({row_count})</source>
<translation>Fold {fold} ({row_count})</translation>
</message>
<message>
<source>Fold {fold} of {k}</source>
<translation>Fold {fold} von {k}</translation>
</message>
<message>
<source>Fold {label} ({index} of {k})</source>
<translation>Fold {label} ({index} von {k})</translation>
</message>
<message>
<source>Folds</source>
<translation>Folds</translation>
</message>
<message>
<source>For a continuous response, also maps the probability that the true value exceeds this threshold, such as a legal limit.</source>
<translation>Kartiert bei stetiger Zielgröße auch die Wahrscheinlichkeit, dass der wahre Wert diesen Schwellenwert überschreitet, etwa einen gesetzlichen Grenzwert.</translation>
</message>
<message>
<source>For a continuous response: linear, kriging, regression_kriging and gaussian_process. For classes and presence: logistic. For any response: mean, idw, forest, boosting, extra_trees, which also uses the coordinates, and ensemble, which is a weighted mean of the others (stacking). forest and boosting require scikit-learn.</source>
<translation>Für eine stetige Zielgröße: linear, kriging, regression_kriging und gaussian_process. Für Klassen und Präsenz: logistic. Für jede Zielgröße: mean, idw, forest, boosting, extra_trees, das auch die Koordinaten verwendet, und ensemble, ein gewichtetes Mittel der anderen (Stacking). forest und boosting erfordern scikit-learn.</translation>
</message>
<message>
<source>For class labels, set KIND to classes.</source>
<translation>Setzen Sie bei Klassenbezeichnungen KIND auf classes.</translation>
</message>
<message>
<source>For classes: estimated proportions of the area, with observed classes in rows and mapped classes in columns.</source>
<translation>Bei Klassen: geschätzte Flächenanteile, mit den beobachteten Klassen in den Zeilen und den kartierten Klassen in den Spalten.</translation>
</message>
<message>
<source>For classes: observed classes in rows and predicted classes in columns, with totals and per-class accuracies.</source>
<translation>Für Klassen: beobachtete Klassen in den Zeilen, vorhergesagte in den Spalten, mit Summen und Genauigkeiten pro Klasse.</translation>
</message>
<message>
<source>For classes: the mapped area, and the estimated area with its standard error and confidence interval, in hectares.</source>
<translation>Bei Klassen: die kartierte Fläche sowie die geschätzte Fläche mit Standardfehler und Konfidenzintervall, in Hektar.</translation>
</message>
<message>
<source>For presence-only data, this many raster cells are sampled from the prediction area as background.</source>
<translation>Bei reinen Präsenzdaten werden so viele Rasterzellen als Hintergrund aus dem Vorhersagegebiet gezogen.</translation>
</message>
<message>
<source>For privacy, prediction locations are aggregated in cells of {minimum} or more.</source>
<translation>Zum Datenschutz sind die Vorhersageorte in Zellen zu mindestens {minimum} aggregiert.</translation>
</message>
<message>
<source>For validation, the selection was repeated in each training set.</source>
<translation>Zur Validierung wurde die Auswahl in jeder Trainingsmenge wiederholt.</translation>
</message>
<message>
<source>For {model}, tuning on all rows selects {values}.</source>
<translation>Für {model} wählt die Optimierung auf allen Zeilen {values}.</translation>
</message>
<message>
<source>Forward chaining, for forecasts. Rows with no earlier data are used for training, but are not tested.</source>
<translation>Forward Chaining, für Prognosen. Zeilen ohne frühere Daten dienen dem Training, werden aber nicht getestet.</translation>
</message>
<message>
<source>Forward selection on all samples retained {count} of {total_count} predictors: {names}.</source>
<translation>Die Vorwärtsauswahl auf allen Proben behielt {count} von {total_count} Prädiktoren: {names}.</translation>
</message>
<message>
<source>From history…</source>
<translation>Aus dem Protokoll…</translation>
</message>
<message>
<source>Gain from kriging</source>
<translation>Verbesserung durch Kriging</translation>
</message>
<message>
<source>Gaussian process regression</source>
<translation>Gauß-Prozess-Regression</translation>
</message>
<message>
<source>Gaussian process regression ({citation}) used an anisotropic Matérn covariance with estimated smoothness and a nugget. Any predictors entered as a linear trend, spatially varying slopes and a non-linear effect. The hyperparameters were maximum a posteriori estimates. Large samples were approximated by spatial blocks in the likelihood, and by local neighbourhoods in prediction.</source>
<translation>Die Gauß-Prozess-Regression ({citation}) verwendete eine anisotrope Matérn-Kovarianz mit geschätzter Glattheit und einem Nugget. Etwaige Prädiktoren gingen als linearer Trend, als räumlich variierende Steigungen und als nichtlinearer Effekt ein. Die Hyperparameter waren Maximum-a-posteriori-Schätzwerte. Große Stichproben wurden in der Likelihood durch räumliche Blöcke und bei der Vorhersage durch lokale Nachbarschaften approximiert.</translation>
</message>
<message>
<source>GeoJSON would label this layer's CRS as EPSG:4326, because the CRS has no EPSG code. Select a GeoPackage, or reproject the layer first.</source>
<translation>GeoJSON würde das KBS dieses Layers als EPSG:4326 ausweisen, weil es keinen EPSG-Code hat. Wählen Sie ein GeoPackage oder reprojizieren Sie den Layer zuerst.</translation>
</message>
<message>
<source>Gradient boosting ({citation}) was fitted with scikit-learn ({library_citation}), with {n_estimators} trees of depth {max_depth} and a learning rate of {learning_rate}.</source>
<translation>Gradient Boosting ({citation}) wurde mit scikit-learn ({library_citation}) angepasst, mit {n_estimators} Bäumen der Tiefe {max_depth} und einer Lernrate von {learning_rate}.</translation>
</message>
<message>
<source>Grid columns</source>
<translation>Gitterspalten</translation>
</message>
<message>
<source>Grid rows</source>
<translation>Gitterzeilen</translation>
</message>
<message>
<source>Groups not mapped: {names}. {cause}</source>
<translation>Nicht kartierte Gruppen: {names}. {cause}</translation>
</message>
<message>
<source>Held-out predictions ('{predicted}') were pooled with equal weights, and scored against the observations ('{observed}').</source>
<translation>Die Testvorhersagen ('{predicted}') wurden mit gleichen Gewichten gepoolt und anhand der Beobachtungen ('{observed}') bewertet.</translation>
</message>
<message>
<source>Held-out predictions: {model} under '{design}'</source>
<translation>Testvorhersagen: {model} im Design '{design}'</translation>
</message>
<message>
<source>Held-out rows that some model did not predict were excluded from the scores: {row_count}.</source>
<translation>Zurückgehaltene Zeilen, für die ein Modell keine Vorhersage lieferte, wurden aus den Gütemaßen ausgeschlossen: {row_count}.</translation>
</message>
<message>
<source>Holds out one site at a time, and excludes all sites within a fixed distance from its training set.</source>
<translation>Hält jeweils einen Standort zurück und schließt alle Standorte innerhalb einer festen Distanz aus seiner Trainingsmenge aus.</translation>
</message>
<message>
<source>How the points were drawn. auto: as Draw sample locations recorded it; for any other layer, the run stops. stratified: at random within each class of the map, or each stratum. simple: at random over the whole map.</source>
<translation>Wie die Punkte gezogen wurden. auto: wie von „Stichprobenpunkte ziehen“ gespeichert; bei jedem anderen Layer stoppt die Ausführung. stratified: zufällig innerhalb jeder Klasse der Karte oder jeder Schicht. simple: zufällig über die gesamte Karte.</translation>
</message>
<message>
<source>IDW power</source>
<translation>IDW-Exponent</translation>
</message>
<message>
<source>INPUT contains infill locations, which cannot validate a map.</source>
<translation>INPUT enthält Verdichtungspunkte, mit denen sich keine Karte validieren lässt.</translation>
</message>
<message>
<source>INPUT has no 'design' field from Draw sample locations, so its sampling design is unknown. Set SAMPLING to stratified or simple, according to how the points were drawn. Points that were not drawn at random cannot give unbiased estimates.</source>
<translation>INPUT hat kein Feld 'design' aus „Stichprobenpunkte ziehen“, daher ist das Stichprobendesign unbekannt. Setzen Sie SAMPLING auf stratified oder simple, je nachdem, wie die Punkte gezogen wurden. Nicht zufällig gezogene Punkte können keine unverzerrten Schätzwerte liefern.</translation>
</message>
<message>
<source>INPUT has no points with usable coordinates. Check its filter and selection.</source>
<translation>INPUT hat keine Punkte mit verwendbaren Koordinaten. Prüfen Sie Filter und Auswahl.</translation>
</message>
<message>
<source>INPUT has polygons or multipoints with vertices outside the valid coordinate range. Check its CRS.</source>
<translation>INPUT hat Polygone oder Multipunkte mit Stützpunkten außerhalb des gültigen Koordinatenbereichs. Prüfen Sie das KBS.</translation>
</message>
<message>
<source>INPUT has polygons or multipoints, whose cells are not independent draws. Use single points from a probability sample, such as those of Draw sample locations.</source>
<translation>INPUT enthält Polygone oder Multipunkte, deren Zellen keine unabhängigen Ziehungen sind. Verwenden Sie Einzelpunkte einer Wahrscheinlichkeitsstichprobe, etwa aus „Stichprobenpunkte ziehen“.</translation>
</message>
<message>
<source>INPUT is a residual layer that can contain several designs and models, whose rows are pooled. Filter the layer, or set BY.</source>
<translation>INPUT ist ein Residuenlayer, der mehrere Designs und Modelle enthalten kann, deren Zeilen gepoolt werden. Filtern Sie den Layer oder geben Sie BY an.</translation>
</message>
<message>
<source>INPUT is a table with no geometry. Under the advanced parameters, set X_FIELD, Y_FIELD and INPUT_CRS.</source>
<translation>INPUT ist eine Tabelle ohne Geometrie. Geben Sie in den erweiterten Parametern X_FIELD, Y_FIELD und INPUT_CRS an.</translation>
</message>
<message>
<source>INPUT is set, but a probability sample does not depend on existing samples. Set SAMPLING to infill, or unset INPUT.</source>
<translation>INPUT ist gesetzt, eine Wahrscheinlichkeitsstichprobe hängt aber nicht von vorhandenen Proben ab. Setzen Sie SAMPLING auf infill oder lassen Sie INPUT leer.</translation>
</message>
<message>
<source>INPUT merges samples that were drawn from different areas or strata. Validate the map with each sample separately.</source>
<translation>INPUT vereint Stichproben, die aus verschiedenen Gebieten oder Schichten gezogen wurden. Validieren Sie die Karte mit jeder Stichprobe getrennt.</translation>
</message>
<message>
<source>If this distance is unexpected, check the CRS of the samples and of the prediction area.</source>
<translation>Falls das unerwartet ist, prüfen Sie das KBS beider Layer.</translation>
</message>
<message>
<source>Imbalance warning threshold</source>
<translation>Warnschwelle für Unausgewogenheit</translation>
</message>
<message>
<source>Importance of the predictors</source>
<translation>Wichtigkeit der Prädiktoren</translation>
</message>
<message>
<source>In geographic space</source>
<translation>Im geografischen Raum</translation>
</message>
<message>
<source>In predictor space</source>
<translation>Im Prädiktorraum</translation>
</message>
<message>
<source>Infill locations</source>
<translation>Verdichtungspunkte</translation>
</message>
<message>
<source>Infill locations are not a probability sample: they are selected far from the existing samples. Use them to improve the map, and a stratified or simple random sample to validate it.</source>
<translation>Verdichtungspunkte sind keine Wahrscheinlichkeitsstichprobe: Sie werden fern der vorhandenen Proben gewählt. Verwenden Sie sie zur Verbesserung der Karte und eine geschichtete oder einfache Zufallsstichprobe zur Validierung.</translation>
</message>
<message>
<source>Inspect folds</source>
<translation>Folds untersuchen</translation>
</message>
<message>
<source>Install scikit-learn</source>
<translation>scikit-learn installieren</translation>
</message>
<message>
<source>Install scikit-learn with a package manager: python3-scikit-learn in the OSGeo4W installer, 'apt install python3-sklearn' on Debian or Ubuntu, or 'conda install scikit-learn'. Until then, the model logistic supports categorical and presence responses.</source>
<translation>Sie können scikit-learn auch anders installieren: python3-scikit-learn im OSGeo4W-Installer, 'apt install python3-sklearn' unter Debian oder Ubuntu oder 'conda install scikit-learn'. Bis dahin eignet sich das Modell logistic für kategoriale Zielgrößen und Präsenzdaten.</translation>
</message>
<message>
<source>Installation directory</source>
<translation>Installationsverzeichnis</translation>
</message>
<message>
<source>Installs or repairs scikit-learn in the QGIS profile with pip, for the models forest and boosting. The libraries of QGIS itself are not modified.</source>
<translation>Installiert oder repariert scikit-learn mit pip im QGIS-Profil, für die Modelle forest und boosting. Die Bibliotheken von QGIS selbst bleiben unverändert.</translation>
</message>
<message>
<source>Invalid polygons in {parameter}, repaired: {polygon_count}.</source>
<translation>Reparierte ungültige Polygone in {parameter}: {polygon_count}.</translation>
</message>
<message>
<source>Inverse distance weighting ({citation}) used a power of {power}.</source>
<translation>Die inverse Distanzgewichtung ({citation}) verwendete den Exponenten {power}.</translation>
</message>
<message>
<source>It applies only to the {area} ha of the map that the sample represents.</source>
<translation>Die Schätzung gilt nur für die {area} ha der Karte, die die Stichprobe repräsentiert.</translation>
</message>
<message>
<source>It includes the variation of the RMSE among realisations of the Gaussian process.</source>
<translation>Es berücksichtigt die Streuung des RMSE zwischen Realisierungen des Gauß-Prozesses.</translation>
</message>
<message>
<source>It was fitted to the logarithm of the response, and its predictions were back-transformed with the smearing estimator ({citation}).</source>
<translation>Das Modell wurde an den Logarithmus der Zielgröße angepasst, und seine Vorhersagen wurden mit dem Smearing-Schätzer rücktransformiert ({citation}).</translation>
</message>
<message>
<source>It was fitted to the logarithm of the response, and its predictions were back-transformed.</source>
<translation>Das Modell wurde an den Logarithmus der Zielgröße angepasst, und seine Vorhersagen wurden rücktransformiert.</translation>
</message>
<message>
<source>Its {model} variogram was fitted to the training rows by weighted least squares.</source>
<translation>Das Variogramm ({model}) wurde mit gewichteten kleinsten Quadraten an die Trainingszeilen angepasst.</translation>
</message>
<message>
<source>Its {model} variogram was fixed.</source>
<translation>Das Variogramm ({model}) war fest vorgegeben.</translation>
</message>
<message>
<source>K is 1, so BUFFER cannot apply. Increase K, or set BUFFER to 0.</source>
<translation>K ist 1, daher ist BUFFER nicht anwendbar. Erhöhen Sie K oder setzen Sie BUFFER auf 0.</translation>
</message>
<message>
<source>K is 1, which leaves no training set, so K is set to 2.</source>
<translation>K ist 1, womit keine Trainingsmenge bliebe; daher wird 2 verwendet.</translation>
</message>
<message>
<source>K is reduced from {requested_k} to {actual_k}: {reason}.</source>
<translation>K sinkt von {requested_k} auf {actual_k}: {reason}.</translation>
</message>
<message>
<source>K × K_TIME is {fold_count}, which exceeds the limit of {max_count} folds. Reduce K or K_TIME.</source>
<translation>K × K_TIME ist {fold_count}, was die Obergrenze von {max_count} Folds überschreitet. Verringern Sie K oder K_TIME.</translation>
</message>
<message>
<source>K_TIME is reduced to {time_count}, the number of distinct times.</source>
<translation>K_TIME sinkt auf {time_count}, die Anzahl verschiedener Zeitpunkte.</translation>
</message>
<message>
<source>Kappa is the agreement corrected for chance (Cohen 1960).</source>
<translation>Kappa ist die zufallskorrigierte Übereinstimmung (Cohen 1960).</translation>
</message>
<message>
<source>Keep empty blocks</source>
<translation>Leere Blöcke behalten</translation>
</message>
<message>
<source>Keep the exact block size</source>
<translation>Exakte Blockgröße beibehalten</translation>
</message>
<message>
<source>Keys: D and Shift+D</source>
<translation>Tasten: D und Umschalt+D</translation>
</message>
<message>
<source>Keys: Left and Right</source>
<translation>Tasten: Pfeil links und Pfeil rechts</translation>
</message>
<message>
<source>Keys: Up and Down</source>
<translation>Tasten: Pfeil nach oben und Pfeil nach unten</translation>
</message>
<message>
<source>Leave-location-and-time-out: tests one group of sites in one time period, and trains on the rows that are in neither.</source>
<translation>Leave-Location-and-Time-Out: testet eine Standortgruppe in einem Zeitraum und trainiert mit den Zeilen, die zu keinem von beiden gehören.</translation>
</message>
<message>
<source>Leave-location-out: holds out one site at a time, or assigns whole sites to k folds.</source>
<translation>Leave-Location-Out: hält jeweils einen Standort zurück oder verteilt ganze Standorte auf k Folds.</translation>
</message>
<message>
<source>Left: ROC curve of the held-out predictions. Right: calibration curve, in bins of equal size.</source>
<translation>Links: ROC-Kurve der Testvorhersagen. Rechts: Kalibrierungskurve, in gleich großen Klassen.</translation>
</message>
<message>
<source>Left: observations against held-out predictions, with the 1:1 line.</source>
<translation>Links: Beobachtungen gegen Testvorhersagen, mit der 1:1-Linie.</translation>
</message>
<message>
<source>Left: predicted class. Right: the probability that it is correct.</source>
<translation>Links: vorhergesagte Klasse. Rechts: die Wahrscheinlichkeit, dass sie richtig ist.</translation>
</message>
<message>
<source>Left: predicted values. Right: their classification at the cut-off.</source>
<translation>Links: vorhergesagte Werte. Rechts: ihre Klassifikation beim Trennwert.</translation>
</message>
<message>
<source>Left: predicted values. Right: their expected error.</source>
<translation>Links: vorhergesagte Werte. Rechts: ihr erwarteter Fehler.</translation>
</message>
<message>
<source>Left: the fitted variogram along both axes, between locations with equal predictor values. Right: the anisotropy ellipse, on which the correlation with its centre is constant.</source>
<translation>Links: das angepasste Variogramm entlang beider Achsen, zwischen Orten mit gleichen Prädiktorwerten. Rechts: die Anisotropieellipse, auf der die Korrelation mit ihrem Mittelpunkt konstant ist.</translation>
</message>
<message>
<source>Less than 1% of the map is outside the area of applicability.</source>
<translation>Weniger als 1 % der Karte liegt außerhalb des Anwendbarkeitsbereichs.</translation>
</message>
<message>
<source>Linear regression was fitted by least squares.</source>
<translation>Die lineare Regression wurde mit der Methode der kleinsten Quadrate angepasst.</translation>
</message>
<message>
<source>Location folds</source>
<translation>Standort-Folds</translation>
</message>
<message>
<source>Locations whose dissimilarity index exceeds its threshold (a ratio above 1) are outside the area of applicability.</source>
<translation>Orte, deren Unähnlichkeitsindex den Schwellenwert überschreitet (Verhältnis über 1), liegen außerhalb des Anwendbarkeitsbereichs.</translation>
</message>
<message>
<source>Logistic regression had linear and squared terms of the standardised predictors, and a ridge penalty ({citation}).</source>
<translation>Die logistische Regression enthielt lineare und quadratische Terme der standardisierten Prädiktoren sowie einen Ridge-Strafterm ({citation}).</translation>
</message>
<message>
<source>Lower bound of the confidence interval</source>
<translation>Untergrenze des Konfidenzintervalls</translation>
</message>
<message>
<source>MAP appears to be categorical, but '{name}' has fractional values. Set KIND to classes or to numeric.</source>
<translation>MAP scheint kategorial zu sein, '{name}' hat aber nicht ganzzahlige Werte. Setzen Sie KIND auf classes oder numeric.</translation>
</message>
<message>
<source>MAP has no grid of predictions. Call map_with_error with a boundary or predictor rasters, and without targets.</source>
<translation>MAP hat kein Gitter mit Vorhersagen. Rufen Sie map_with_error mit boundary oder Prädiktorrastern und ohne targets auf.</translation>
</message>
<message>
<source>MAP is required. Select a raster.</source>
<translation>MAP ist erforderlich. Wählen Sie ein Raster.</translation>
</message>
<message>
<source>MAX_SHARE is {max_share}, so {k} folds cannot contain all the samples. Increase MAX_SHARE or K.</source>
<translation>MAX_SHARE ist {max_share}, daher können {k} Folds nicht alle Proben enthalten. Erhöhen Sie MAX_SHARE oder K.</translation>
</message>
<message>
<source>MINIMUM must be less than MAXIMUM, but MINIMUM is {minimum} and MAXIMUM is {maximum}.</source>
<translation>MINIMUM ist {minimum} und MAXIMUM ist {maximum}. Wählen Sie MINIMUM kleiner als MAXIMUM.</translation>
</message>
<message>
<source>MISSING must be a number such as -9999, a space-separated list of numbers, or none, but is '{value}'.</source>
<translation>MISSING darf nicht '{value}' sein: Geben Sie eine Zahl wie -9999, durch Leerzeichen getrennte Zahlen oder none an.</translation>
</message>
<message>
<source>MODEL must specify one model, but specifies {model_count}. To combine several, set MODEL to ensemble.</source>
<translation>MODEL erlaubt ein Modell, enthält aber {model_count}. Um mehrere zu kombinieren, verwenden Sie ensemble.</translation>
</message>
<message>
<source>MODELS includes ensemble: the map is a weighted ensemble of {models}. A model that does not reduce the held-out error has a weight of 0.</source>
<translation>MODELS enthält ensemble: Die Karte ist ein gewichtetes Ensemble aus {models}. Ein Modell, das den Testfehler nicht senkt, erhält kein Gewicht.</translation>
</message>
<message>
<source>Map</source>
<translation>Karte</translation>
</message>
<message>
<source>Map accuracy</source>
<translation>Kartengenauigkeit</translation>
</message>
<message>
<source>Map of '{name}'</source>
<translation>Karte von '{name}'</translation>
</message>
<message>
<source>Map type</source>
<translation>Kartentyp</translation>
</message>
<message>
<source>Map with error estimate</source>
<translation>Karte mit Fehlerschätzung</translation>
</message>
<message>
<source>Mapped probabilities were compared with observed proportions in intervals of width 0.2, using score intervals with Bonferroni's correction.</source>
<translation>Die kartierten Wahrscheinlichkeiten wurden in Intervallen der Breite 0,2 mit den beobachteten Anteilen verglichen, anhand von Score-Intervallen mit Bonferroni-Korrektur.</translation>
</message>
<message>
<source>Maps the dissimilarity index in predictor space, and the area of applicability (AOA): where the predictors are as similar to the samples as they were during cross-validation.</source>
<translation>Kartiert den Unähnlichkeitsindex im Prädiktorraum und den Anwendbarkeitsbereich (AOA): das Gebiet, in dem die Prädiktoren den Proben so ähnlich sind wie bei der Kreuzvalidierung.</translation>
</message>
<message>
<source>Matérn smoothness</source>
<translation>Matérn-Glattheit</translation>
</message>
<message>
<source>Maximum cells per polygon</source>
<translation>Maximale Zellenanzahl pro Polygon</translation>
</message>
<message>
<source>Maximum excess of the test distance ECDF over the prediction distance ECDF</source>
<translation>Maximaler Überschuss der ECDF der Testdistanzen über die ECDF der Vorhersagedistanzen</translation>
</message>
<message>
<source>Maximum fold proportion</source>
<translation>Maximaler Anteil eines Folds</translation>
</message>
<message>
<source>Maximum lag (metres)</source>
<translation>Maximale Lag-Distanz (Meter)</translation>
</message>
<message>
<source>Maximum matching distance (metres)</source>
<translation>Maximale Angleichungsdistanz (Meter)</translation>
</message>
<message>
<source>Maximum of the response</source>
<translation>Maximum der Zielgröße</translation>
</message>
<message>
<source>Maximum ratio of range to lag</source>
<translation>Maximales Verhältnis von Reichweite zu Lag-Distanz</translation>
</message>
<message>
<source>Mean residual (observed minus predicted) at each location. Red indicates underprediction, and blue overprediction.</source>
<translation>Mittleres Residuum (beobachtet minus vorhergesagt) an jedem Ort. Rot bedeutet Unterschätzung, Blau Überschätzung.</translation>
</message>
<message>
<source>Median prediction distance (metres)</source>
<translation>Median der Vorhersagedistanz (Meter)</translation>
</message>
<message>
<source>Median test distance (metres)</source>
<translation>Median der Testdistanz (Meter)</translation>
</message>
<message>
<source>Methods</source>
<translation>Methoden</translation>
</message>
<message>
<source>Minimum number of points per stratum</source>
<translation>Mindestanzahl der Punkte pro Schicht</translation>
</message>
<message>
<source>Minimum number of training sites</source>
<translation>Mindestanzahl der Trainingsstandorte</translation>
</message>
<message>
<source>Minimum of the response</source>
<translation>Minimum der Zielgröße</translation>
</message>
<message>
<source>Minimum training proportion</source>
<translation>Minimaler Trainingsanteil</translation>
</message>
<message>
<source>Model</source>
<translation>Modell</translation>
</message>
<message>
<source>Model file…</source>
<translation>Modelldatei…</translation>
</message>
<message>
<source>Model used</source>
<translation>Verwendetes Modell</translation>
</message>
<message>
<source>Models (empty: selected automatically)</source>
<translation>Modelle (leer: automatisch gewählt)</translation>
</message>
<message>
<source>Models (empty: the defaults for the response type)</source>
<translation>Modelle (leer: die Vorgaben für den Typ der Zielgröße)</translation>
</message>
<message>
<source>Models were fitted separately for each of the {group_count} values of '{name}'.</source>
<translation>Die Modelle wurden für jeden der {group_count} Werte von '{name}' getrennt angepasst.</translation>
</message>
<message>
<source>More than {max_count} pairs of sites are within {radius} m, which exceeds the limit of ball folds. Reduce RADIUS, or use block folds.</source>
<translation>Mehr als {max_count} Standortpaare liegen innerhalb von {radius} m, was die Obergrenze für Ball-Folds überschreitet. Verringern Sie RADIUS oder verwenden Sie Block-Folds.</translation>
</message>
<message>
<source>Most prediction locations are substantially closer to a training sample than held-out samples are, so they are treated as no easier to predict than a typical sample under random folds. This can overstate the error at those locations.</source>
<translation>Die meisten Vorhersageorte liegen deutlich näher an einer Trainingsprobe als die zurückgehaltenen Proben; sie gelten daher als nicht leichter vorhersagbar als eine typische Probe bei zufälligen Folds. Das kann den Fehler an diesen Orten überschätzen.</translation>
</message>
<message>
<source>NNDM leave-one-out</source>
<translation>NNDM-Leave-One-Out</translation>
</message>
<message>
<source>NNDM was excluded: it requires one model fit per site, which is too slow for more than {max_count} sites.</source>
<translation>NNDM wurde ausgelassen: Es erfordert eine Modellanpassung pro Standort, was bei über {max_count} Standorten zu langsam ist.</translation>
</message>
<message>
<source>NNDM would exclude about {neighbour_count} neighbours for each of {site_count} sites, which exceeds its limit of {max_count} pairs. Use kNNDM, which matches the same distances with k folds.</source>
<translation>NNDM würde für jeden der {site_count} Standorte etwa {neighbour_count} Nachbarn ausschließen, was die Obergrenze von {max_count} Paaren überschreitet. Verwenden Sie kNNDM, das dieselben Distanzen mit k Folds angleicht.</translation>
</message>
<message>
<source>Name in the report</source>
<translation>Name im Bericht</translation>
</message>
<message>
<source>Name of the fold field</source>
<translation>Name des Fold-Feldes</translation>
</message>
<message>
<source>Nearest neighbour distance matching: holds out one site at a time, and excludes its nearest neighbours from training until the test distances match the prediction distances.</source>
<translation>Nearest Neighbour Distance Matching: hält jeweils einen Standort zurück und schließt seine nächsten Nachbarn vom Training aus, bis die Testdistanzen zu den Vorhersagedistanzen passen.</translation>
</message>
<message>
<source>No algorithm is specified. Add a run to ALGORITHM_PARAMETERS, or set ALGORITHM to an algorithm id or a .model3 file.</source>
<translation>Es ist kein Algorithmus angegeben. Fügen Sie ALGORITHM_PARAMETERS eine Ausführung hinzu oder setzen Sie ALGORITHM auf eine Algorithmuskennung oder eine .model3-Datei.</translation>
</message>
<message>
<source>No area to sample is defined. Set MAP or BOUNDARY.</source>
<translation>Es ist kein zu beprobendes Gebiet festgelegt. Setzen Sie MAP oder BOUNDARY.</translation>
</message>
<message>
<source>No biomod2 table was written, because the design has more than {max_count} folds.</source>
<translation>Es wurde keine biomod2-Tabelle geschrieben, da es mehr als {max_count} Folds gibt.</translation>
</message>
<message>
<source>No biomod2 table was written: the format supports only calibration and validation rows, not excluded rows.</source>
<translation>Es wurde keine biomod2-Tabelle geschrieben: Sie kennt nur Kalibrierung und Validierung und kann daher keine Zeilen ausschließen.</translation>
</message>
<message>
<source>No cell centre in {area} has a value in every predictor raster, so no background can be sampled. Check the extent of PREDICTOR_RASTERS.</source>
<translation>Kein Zellmittelpunkt in {area} hat in jedem Prädiktorraster einen Wert, daher kann kein Hintergrund gezogen werden. Prüfen Sie die Ausdehnung von PREDICTOR_RASTERS.</translation>
</message>
<message>
<source>No combination in PARAMETER_GRID could be scored within the training rows. Check that the algorithm runs with those values, or add samples.</source>
<translation>Keine Kombination in PARAMETER_GRID konnte innerhalb der Trainingszeilen bewertet werden. Prüfen Sie, ob der Algorithmus mit diesen Werten läuft, oder fügen Sie Proben hinzu.</translation>
</message>
<message>
<source>No design was specified or found in the layer, so leave-one-site-out cross-validation is used.</source>
<translation>Es wurde kein Design angegeben oder gefunden, daher wird Leave-One-Site-Out verwendet.</translation>
</message>
<message>
<source>No fold ({row_count})</source>
<translation>Kein Fold ({row_count})</translation>
</message>
<message>
<source>No fold could be fitted: each has fewer than {min_train_size} training sites, or too few for a variogram. Decrease MIN_TRAIN_SIZE, or select a simpler model.</source>
<translation>Für keinen Fold war eine Anpassung möglich: Jeder hat weniger als {min_train_size} Trainingsstandorte oder zu wenige für ein Variogramm. Verringern Sie MIN_TRAIN_SIZE oder wählen Sie ein einfacheres Modell.</translation>
</message>
<message>
<source>No fold tests this sample.</source>
<translation>Kein Fold testet diese Probe.</translation>
</message>
<message>
<source>No held-out row has a prediction.</source>
<translation>Keine zurückgehaltene Zeile hat eine Vorhersage.</translation>
</message>
<message>
<source>No input has a CRS, so lengths are in the layer's own units, not metres. Assign a CRS if the coordinates are longitude and latitude.</source>
<translation>Keine Eingabe hat ein KBS, daher gelten Längen in den Einheiten des Layers, nicht in Metern. Weisen Sie ein KBS zu, falls es geografische Koordinaten sind.</translation>
</message>
<message>
<source>No layer has folds. Build folds, then select their layer.</source>
<translation>Kein Layer hat Folds. Erstellen Sie Folds und wählen Sie dann deren Layer.</translation>
</message>
<message>
<source>No model predicts '{name}' significantly better than {baseline}, so its map would show mostly noise.</source>
<translation>Kein Modell sagt '{name}' signifikant besser vorher als {baseline}, daher würde eine Karte überwiegend Rauschen zeigen.</translation>
</message>
<message>
<source>No model remains. Add a model that requires fewer samples, such as idw, to MODELS.</source>
<translation>Es bleibt kein Modell übrig. Ergänzen Sie in MODELS eines, das weniger Proben benötigt, etwa idw.</translation>
</message>
<message>
<source>No output is requested. Set TARGETS and OUTPUT, or set OUTPUT_RASTER.</source>
<translation>Es ist keine Ausgabe angefordert. Geben Sie TARGETS und OUTPUT oder aber OUTPUT_RASTER an.</translation>
</message>
<message>
<source>No parameter of '{algorithm}' refers to the samples, so its result would not depend on the fold. Set its input layer to the layer of INPUT, or to @train.</source>
<translation>Kein Parameter von '{algorithm}' verweist auf die Proben, daher hinge das Ergebnis nicht vom Fold ab. Setzen Sie den Eingabelayer auf den Layer von INPUT oder auf @train.</translation>
</message>
<message>
<source>No polygon with a response can be transformed to the rasters' CRS. Check RESPONSE, and that PREDICTOR_RASTERS cover INPUT.</source>
<translation>Kein Polygon mit Zielgröße lässt sich in das KBS der Raster transformieren. Prüfen Sie RESPONSE und ob INPUT von PREDICTOR_RASTERS abgedeckt wird.</translation>
</message>
<message>
<source>No prediction area is defined. Set BOUNDARY (polygons), TARGETS (points) or RASTER.</source>
<translation>Es gibt kein Vorhersagegebiet: Geben Sie BOUNDARY (Polygone), TARGETS (Punkte) oder RASTER an.</translation>
</message>
<message>
<source>No prediction area is defined. Set TARGETS, BOUNDARY or PREDICTOR_RASTERS.</source>
<translation>Es gibt kein Vorhersagegebiet. Geben Sie TARGETS, BOUNDARY oder PREDICTOR_RASTERS an.</translation>
</message>
<message>
<source>No prediction location has a value for every predictor. Check that PREDICTOR_RASTERS cover the prediction area, and that the PREDICTORS fields of TARGETS have values.</source>
<translation>Kein Vorhersageort hat alle Prädiktoren. Prüfen Sie, ob PREDICTOR_RASTERS das Vorhersagegebiet abdecken und ob die unter PREDICTORS gewählten Felder in TARGETS Werte haben.</translation>
</message>
<message>
<source>No presence lies in {area}, where the background is sampled. Specify a prediction area that includes the presences, or add background points with a RESPONSE of 0.</source>
<translation>Keine Präsenz liegt in {area}, wo der Hintergrund gezogen wird. Geben Sie ein Gebiet an, das die Präsenzen enthält, oder ergänzen Sie Hintergrundpunkte mit dem Wert 0 in RESPONSE.</translation>
</message>
<message>
<source>No range identified: {reason}</source>
<translation>Keine Reichweite bestimmbar: {reason}</translation>
</message>
<message>
<source>No row has both an observed and a predicted value. Check OBSERVED and PREDICTED.</source>
<translation>Keine Zeile hat sowohl einen beobachteten als auch einen vorhergesagten Wert. Prüfen Sie OBSERVED und PREDICTED.</translation>
</message>
<message>
<source>No row is complete: '{name}' is missing in every row that has all other required values. Select another field, or a raster that covers the samples.</source>
<translation>Keine Zeile ist vollständig: '{name}' fehlt überall, wo die anderen Werte vorliegen. Wählen Sie ein anderes Feld oder ein Raster, das die Proben abdeckt.</translation>
</message>
<message>
<source>No sample at this location.</source>
<translation>An diesem Ort liegt keine Probe.</translation>
</message>
<message>
<source>No sample lies near the prediction area: the minimum distance is {distance}.</source>
<translation>Keine Probe liegt nahe am Vorhersagegebiet: Die nächste ist {distance} entfernt.</translation>
</message>
<message>
<source>No sample of '{name}' is above {bound}, but {percent}% of the prediction intervals exceed that value. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation>Keine Probe von '{name}' liegt über {bound}, aber {percent} % der Vorhersageintervalle überschreiten diesen Wert. Setzen Sie bei einem Prozentsatz oder Anteil MAXIMUM auf {bound}. Setzen Sie andernfalls MAXIMUM auf einen Wert, den die Zielgröße nicht erreichen kann.</translation>
</message>
<message>
<source>No sample of '{name}' is above {bound}, but {percent}% of the predictions are. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation>Keine Probe von '{name}' liegt über {bound}, wohl aber {percent} % der Vorhersagen. Setzen Sie bei einem Prozentsatz oder Anteil MAXIMUM auf {bound}. Setzen Sie andernfalls MAXIMUM auf einen Wert, den die Zielgröße nicht erreichen kann.</translation>
</message>
<message>
<source>No sample of '{name}' is negative, but {percent}% of the predictions are, and the samples do not show whether negative values are valid. Enable ALLOW_NEGATIVE if they are, as for a temperature. Otherwise set MINIMUM to 0.</source>
<translation>Keine Probe von '{name}' ist negativ, wohl aber {percent} % der Vorhersagen, und die Proben zeigen nicht, ob das möglich ist. Falls ja, wie bei einer Temperatur, aktivieren Sie ALLOW_NEGATIVE. Setzen Sie andernfalls MINIMUM auf 0.</translation>
</message>
<message>
<source>No sample was excluded, so this design is ordinary leave-one-out.</source>
<translation>Es wurde nichts ausgeschlossen, daher ist dieses Design ein gewöhnliches Leave-One-Out.</translation>
</message>
<message>
<source>No score can be computed: {reason}.</source>
<translation>Es gibt kein Gütemaß: {reason}.</translation>
</message>
<message>
<source>No score for {reason}.</source>
<translation>Kein Gütemaß für {reason}.</translation>
</message>
<message>
<source>No value of '{name}' ({labels}) is a class of MAP ({classes}). Use the map's codes, or name its classes in a paletted style.</source>
<translation>Kein Wert von '{name}' ({labels}) ist eine Klasse von MAP ({classes}). Verwenden Sie die Codes der Karte oder benennen Sie ihre Klassen in einem Palettenstil.</translation>
</message>
<message>
<source>NoData value</source>
<translation>NoData-Wert</translation>
</message>
<message>
<source>Notes</source>
<translation>Hinweise</translation>
</message>
<message>
<source>Number of background points</source>
<translation>Anzahl der Hintergrundpunkte</translation>
</message>
<message>
<source>Number of blocks</source>
<translation>Anzahl der Blöcke</translation>
</message>
<message>
<source>Number of excluded rows</source>
<translation>Anzahl ausgeschlossener Zeilen</translation>
</message>
<message>
<source>Number of folds</source>
<translation>Anzahl der Folds</translation>
</message>
<message>
<source>Number of folds at the minimum training proportion</source>
<translation>Anzahl der Folds mit minimalem Trainingsanteil</translation>
</message>
<message>
<source>Number of folds used</source>
<translation>Anzahl verwendeter Folds</translation>
</message>
<message>
<source>Number of nearest neighbours</source>
<translation>Anzahl nächster Nachbarn</translation>
</message>
<message>
<source>Number of prediction locations to sample</source>
<translation>Anzahl zu ziehender Vorhersageorte</translation>
</message>
<message>
<source>Number of site groups</source>
<translation>Anzahl der Standortgruppen</translation>
</message>
<message>
<source>Number of sites in the smallest training set</source>
<translation>Anzahl der Standorte in der kleinsten Trainingsmenge</translation>
</message>
<message>
<source>Number of test rows</source>
<translation>Anzahl der Testzeilen</translation>
</message>
<message>
<source>Number of time periods</source>
<translation>Anzahl der Zeiträume</translation>
</message>
<message>
<source>Number of training rows</source>
<translation>Anzahl der Trainingszeilen</translation>
</message>
<message>
<source>Number of untested rows</source>
<translation>Anzahl ungetesteter Zeilen</translation>
</message>
<message>
<source>Numbers of sample points.</source>
<translation>Anzahl der Stichprobenpunkte.</translation>
</message>
<message>
<source>Numeric fields, which are standardised before clustering. Empty: the coordinates.</source>
<translation>Numerische Felder, die vor der Clusterbildung standardisiert werden. Leer: die Koordinaten.</translation>
</message>
<message>
<source>OBSERVED and PREDICTED are both '{name}'. Select different fields.</source>
<translation>OBSERVED und PREDICTED sind beide '{name}'. Wählen Sie verschiedene Felder.</translation>
</message>
<message>
<source>OBSERVED and PREDICTED have no class in common. Check that both fields use the same class labels.</source>
<translation>OBSERVED und PREDICTED haben keine gemeinsame Klasse. Prüfen Sie, ob ihre Bezeichnungen übereinstimmen.</translation>
</message>
<message>
<source>OK stores these settings for cross-validation. No output file is written.</source>
<translation>OK speichert diese Einstellungen für die Kreuzvalidierung. Es wird keine Ausgabedatei geschrieben.</translation>
</message>
<message>
<source>Observed against mapped values at the sample points, with the 1:1 line.</source>
<translation>Beobachtete gegen kartierte Werte an den Stichprobenpunkten, mit der 1:1-Linie.</translation>
</message>
<message>
<source>Observed classes that MAP does not have: {labels}. Their points count as errors, and their areas are estimated.</source>
<translation>Beobachtete Klassen, die in MAP fehlen: {labels}. Ihre Punkte zählen als Fehler, und ihre Flächen werden geschätzt.</translation>
</message>
<message>
<source>Observed field</source>
<translation>Feld der Beobachtungen</translation>
</message>
<message>
<source>Of these, {presence_count} were presences and the rest were background points.</source>
<translation>Davon waren {presence_count} Präsenzen und die übrigen Hintergrundpunkte.</translation>
</message>
<message>
<source>Olofsson et al. (2014)</source>
<translation>Olofsson et al. (2014)</translation>
</message>
<message>
<source>On all held-out rows, the best model that predicts them all is {model}, with {score}.</source>
<translation>Auf allen zurückgehaltenen Zeilen ist {model} das beste Modell, das sie alle vorhersagt, mit {score}.</translation>
</message>
<message>
<source>On all samples, it selected {names}.</source>
<translation>Auf allen Proben wurden ausgewählt: {names}.</translation>
</message>
<message>
<source>On all samples, the best parameters are {parameters}. The scores in this section are from the folds that selected them, so they are optimistically biased. Report the nested cross-validation score above.</source>
<translation>Auf allen Proben sind die besten Parameter {parameters}. Die Gütemaße dieses Abschnitts stammen aus den Folds, mit denen sie gewählt wurden, und sind daher optimistisch verzerrt. Berichten Sie das obige Gütemaß der verschachtelten Kreuzvalidierung.</translation>
</message>
<message>
<source>One row for each design, in ascending order of Wasserstein distance (W).</source>
<translation>Eine Zeile pro Design, aufsteigend nach Wasserstein-Distanz (W).</translation>
</message>
<message>
<source>One row for each estimate, with its standard error and confidence interval.</source>
<translation>Eine Zeile pro Schätzwert, mit Standardfehler und Konfidenzintervall.</translation>
</message>
<message>
<source>One sample in {factor} is drawn.</source>
<translation>Dargestellt ist eine von je {factor} Proben.</translation>
</message>
<message>
<source>Only earlier rows were used for training.</source>
<translation>Trainiert wurde nur mit früheren Zeilen.</translation>
</message>
<message>
<source>Ordinary kriging ({citation}) assumed a constant, unknown mean.</source>
<translation>Beim Ordinary Kriging ({citation}) wurde ein konstanter, unbekannter Mittelwert angenommen.</translation>
</message>
<message>
<source>Output directory</source>
<translation>Ausgabeverzeichnis</translation>
</message>
<message>
<source>Output with the prediction</source>
<translation>Ausgabe mit der Vorhersage</translation>
</message>
<message>
<source>Outside the area of applicability</source>
<translation>Außerhalb des Anwendbarkeitsbereichs</translation>
</message>
<message>
<source>Over {prediction_count} predictions, '{model}' has {score}.</source>
<translation>Ergebnis für '{model}' über {prediction_count} Vorhersagen: {score}.</translation>
</message>
<message>
<source>PARAMETER_GRID has {candidate_count} combinations, which exceeds the limit of {max_count}. Remove some values.</source>
<translation>PARAMETER_GRID hat {candidate_count} Kombinationen und überschreitet damit die Obergrenze von {max_count}. Entfernen Sie einige Werte.</translation>
</message>
<message>
<source>PARAMETER_GRID must have a non-empty list of values for each parameter, such as {example}.</source>
<translation>PARAMETER_GRID muss für jeden Parameter eine nicht leere Werteliste haben, etwa {example}.</translation>
</message>
<message>
<source>PARAMETER_GRID names '{name}', which is not an input of the algorithm. Its inputs are: {names}.</source>
<translation>PARAMETER_GRID nennt '{name}', was keine Eingabe des Algorithmus ist. Seine Eingaben sind: {names}.</translation>
</message>
<message>
<source>PREDICTED has no columns. Select at least one field.</source>
<translation>PREDICTED hat keine Spalten. Wählen Sie mindestens ein Feld.</translation>
</message>
<message>
<source>Parameter</source>
<translation>Parameter</translation>
</message>
<message>
<source>Parameter tuning: {model}</source>
<translation>Parameteroptimierung: {model}</translation>
</message>
<message>
<source>Parameter values to tune</source>
<translation>Zu optimierende Parameterwerte</translation>
</message>
<message>
<source>Parameters</source>
<translation>Parameter</translation>
</message>
<message>
<source>Parameters that '{algorithm}' does not have are ignored: {names}.</source>
<translation>Parameter, die '{algorithm}' nicht hat, werden ignoriert: {names}.</translation>
</message>
<message>
<source>Partitions the samples with squares, hexagons, Voronoi polygons or a polygon layer, and assigns whole blocks to folds.</source>
<translation>Unterteilt die Proben mit Quadraten, Sechsecken, Voronoi-Polygonen oder einem Polygonlayer und ordnet ganze Blöcke den Folds zu.</translation>
</message>
<message>
<source>Plot error against block size</source>
<translation>Fehler gegen Blockgröße darstellen</translation>
</message>
<message>
<source>Points outside MAP or on its NoData cells: {count}. The estimates apply to the part of the sampled area that MAP covers, whose size is estimated from the sample.</source>
<translation>Punkte außerhalb von MAP oder auf dessen NoData-Zellen: {count}. Die Schätzwerte gelten für den von MAP abgedeckten Teil des beprobten Gebiets, dessen Größe aus der Stichprobe geschätzt wird.</translation>
</message>
<message>
<source>Points outside {parameter}, each assigned to the nearest block: {row_count}. The maximum distance is {distance} m.</source>
<translation>Punkte außerhalb von {parameter}, jeweils dem nächsten Block zugeordnet: {row_count}. Die maximale Distanz beträgt {distance} m.</translation>
</message>
<message>
<source>Points that have no location, or lie outside the valid cells of MAP or STRATA, excluded: {count}.</source>
<translation>Ausgelassene Punkte ohne Lage oder außerhalb der gültigen Zellen von MAP oder STRATA: {count}.</translation>
</message>
<message>
<source>Points that were added or copied after the sample was drawn, excluded: {count}.</source>
<translation>Ausgelassene Punkte, die nach der Ziehung der Stichprobe hinzugefügt oder kopiert wurden: {count}.</translation>
</message>
<message>
<source>Points that were deleted, moved or not observed ({count}) were treated as missing at random within their stratum.</source>
<translation>Gelöschte, verschobene oder nicht beobachtete Punkte ({count}) wurden als innerhalb ihrer Schicht zufällig fehlend behandelt.</translation>
</message>
<message>
<source>Points that were drawn but not usable: {count}.</source>
<translation>Gezogene, aber nicht verwendbare Punkte: {count}.</translation>
</message>
<message>
<source>Points that were drawn, but are not in INPUT: {count}.</source>
<translation>Gezogene Punkte, die in INPUT fehlen: {count}.</translation>
</message>
<message>
<source>Points that were moved by more than half a cell since they were drawn, excluded: {count}. A relocated point is not a random draw.</source>
<translation>Ausgelassene Punkte, die seit der Ziehung um mehr als eine halbe Zelle verschoben wurden: {count}. Ein verschobener Punkt ist keine zufällige Ziehung.</translation>
</message>
<message>
<source>Points were allocated in proportion to area, subject to a minimum for each stratum (Olofsson et al. 2014); the smallest sample size of a stratum was {min_size}.</source>
<translation>Die Punkte wurden proportional zur Fläche aufgeteilt, mit einem Minimum für jede Schicht (Olofsson et al. 2014); der kleinste Stichprobenumfang einer Schicht war {min_size}.</translation>
</message>
<message>
<source>Points were drawn independently, with uniform density on the ground.</source>
<translation>Die Punkte wurden unabhängig und mit gleichmäßiger Dichte auf der Erdoberfläche gezogen.</translation>
</message>
<message>
<source>Points where polygons of BLOCK_LAYER overlap, each assigned to the first polygon: {point_count}.</source>
<translation>Punkte in überlappenden Polygonen von BLOCK_LAYER, jeweils dem ersten Polygon zugeordnet: {point_count}.</translation>
</message>
<message>
<source>Points with an empty 'observed' field. The fields 'stratum', 'weight' (in hectares) and 'design' are hidden, so that they do not influence the observations. Keep them for the validation.</source>
<translation>Punkte mit einem leeren Feld 'observed'. Die Felder 'stratum', 'weight' (in Hektar) und 'design' sind ausgeblendet, damit sie die Beobachtungen nicht beeinflussen. Behalten Sie sie für die Validierung bei.</translation>
</message>
<message>
<source>Points with no observed value, excluded: {count}.</source>
<translation>Ausgelassene Punkte ohne beobachteten Wert: {count}.</translation>
</message>
<message>
<source>Points, polygons, or a table with coordinates.</source>
<translation>Punkte, Polygone oder eine Tabelle mit Koordinaten.</translation>
</message>
<message>
<source>Points, polygons, or a table with coordinates. Coordinate fields such as lon and lat, or x and y, are detected; select others in the advanced parameters.</source>
<translation>Punkte, Polygone oder eine Tabelle mit Koordinaten. Koordinatenfelder wie lon und lat oder x und y werden erkannt; andere wählen Sie in den erweiterten Parametern.</translation>
</message>
<message>
<source>Polygons must be Shapely geometries or a GeoDataFrame.</source>
<translation>Polygone müssen Shapely-Geometrien oder ein GeoDataFrame sein.</translation>
</message>
<message>
<source>Polygons such as catchments or districts, used instead of a grid. Their attributes are copied to the output blocks.</source>
<translation>Polygone wie Einzugsgebiete oder Bezirke anstelle eines Gitters. Ihre Attribute werden in die ausgegebenen Blöcke kopiert.</translation>
</message>
<message>
<source>Polygons that enclose the prediction area. Prediction locations or a raster can define the area instead.</source>
<translation>Polygone, die das Vorhersagegebiet umschließen. Stattdessen können auch Vorhersageorte oder ein Raster das Gebiet festlegen.</translation>
</message>
<message>
<source>Polygons too small or narrow for the raster resolution, each sampled at an interior point: {polygon_count}.</source>
<translation>Für die Zellen zu kleine oder zu schmale Polygone, jeweils an einem inneren Punkt abgetastet: {polygon_count}.</translation>
</message>
<message>
<source>Polygons with no response or no assigned cell, excluded: {polygon_count}.</source>
<translation>Ausgelassene Polygone ohne Zielgröße oder ohne zugeordnete Zelle: {polygon_count}.</translation>
</message>
<message>
<source>Polygons, such as districts or fields, for which the map's means and totals are computed with confidence intervals. For classes: the mapped areas.</source>
<translation>Polygone, etwa Bezirke oder Schläge, für die Mittelwerte und Summen der Karte mit Konfidenzintervallen berechnet werden. Bei Klassen: die kartierten Flächen.</translation>
</message>
<message>
<source>Predefined folds of the blocks, used instead of an assignment.</source>
<translation>Vorgegebene Folds der Blöcke anstelle einer Zuordnung.</translation>
</message>
<message>
<source>Predict at these locations, such as addresses, instead of on a grid. A polygon is represented by one interior point.</source>
<translation>Vorhersage an diesen Orten, etwa Adressen, statt auf einem Gitter. Ein Polygon wird durch einen inneren Punkt repräsentiert.</translation>
</message>
<message>
<source>Predict on these rasters instead. Each predictor raster or field needs a band of the same name: the band's description, or the name of a single-band layer. Empty: the predictor rasters.</source>
<translation>Stattdessen auf diesen Rastern vorhersagen. Jedes Prädiktorraster oder -feld braucht einen gleichnamigen Kanal: Es gilt die Beschreibung des Kanals oder der Name eines Einkanallayers. Leer: die Prädiktorraster.</translation>
</message>
<message>
<source>Predicted field</source>
<translation>Feld der Vorhersagen</translation>
</message>
<message>
<source>Predicted probabilities were clipped to the range 0 to 1.</source>
<translation>Die vorhergesagten Wahrscheinlichkeiten wurden auf den Bereich von 0 bis 1 begrenzt.</translation>
</message>
<message>
<source>Predicted surface</source>
<translation>Vorhergesagte Oberfläche</translation>
</message>
<message>
<source>Prediction</source>
<translation>Vorhersage</translation>
</message>
<message>
<source>Prediction area boundary</source>
<translation>Grenze des Vorhersagegebiets</translation>
</message>
<message>
<source>Prediction area raster</source>
<translation>Raster des Vorhersagegebiets</translation>
</message>
<message>
<source>Prediction locations</source>
<translation>Vorhersageorte</translation>
</message>
<message>
<source>Prediction locations with a category of '{name}' that no sample has: {target_count}.</source>
<translation>Vorhersageorte mit einer Kategorie von '{name}', die in keiner Probe vorkommt: {target_count}.</translation>
</message>
<message>
<source>Prediction locations with a missing predictor value, excluded: {target_count}.</source>
<translation>Ausgelassene Vorhersageorte mit fehlendem Prädiktor: {target_count}.</translation>
</message>
<message>
<source>Prediction locations with no coordinates or a missing predictor value, set to NULL: {target_count}.</source>
<translation>Vorhersageorte ohne Koordinaten oder mit fehlendem Prädiktor, die NULL bleiben: {target_count}.</translation>
</message>
<message>
<source>Prediction locations with no usable coordinates, excluded: {target_count}.</source>
<translation>Ausgelassene Vorhersageorte ohne verwendbare Koordinaten: {target_count}.</translation>
</message>
<message>
<source>Predictions</source>
<translation>Vorhersagen</translation>
</message>
<message>
<source>Predictions and prediction intervals are clipped to this lower bound. Empty: 0 if no sample is negative, unless negative predictions are allowed.</source>
<translation>Vorhersagen und Vorhersageintervalle werden auf diese Untergrenze begrenzt. Leer: 0, wenn keine Probe negativ ist und negative Vorhersagen nicht zugelassen sind.</translation>
</message>
<message>
<source>Predictions and prediction intervals are clipped to this upper bound. Empty: 100 or 1 if the samples show a percentage or a proportion.</source>
<translation>Vorhersagen und Vorhersageintervalle werden auf diese Obergrenze begrenzt. Leer: 100 oder 1, wenn die Proben einen Prozentsatz oder Anteil erkennen lassen.</translation>
</message>
<message>
<source>Predictor fields</source>
<translation>Prädiktorfelder</translation>
</message>
<message>
<source>Predictor rasters</source>
<translation>Prädiktorraster</translation>
</message>
<message>
<source>Predictor selection</source>
<translation>Prädiktorauswahl</translation>
</message>
<message>
<source>Predictor weights</source>
<translation>Gewichte der Prädiktoren</translation>
</message>
<message>
<source>Predictors to exclude</source>
<translation>Auszuschließende Prädiktoren</translation>
</message>
<message>
<source>Predictors were chosen by forward selection ({citation}): starting from the best pair, the predictor that most reduced the squared error on up to {fold_count} spatial folds was added, until none reduced it. Subsets were scored by a ridge regression with non-linear terms and pairwise interactions.</source>
<translation>Die Prädiktoren wurden durch Vorwärtsauswahl ({citation}) gewählt: Ausgehend vom besten Paar wurde jeweils der Prädiktor hinzugefügt, der den quadratischen Fehler auf bis zu {fold_count} räumlichen Folds am stärksten verringerte, bis keiner ihn mehr verringerte. Die Teilmengen wurden mit einer Ridge-Regression mit nichtlinearen Termen und paarweisen Interaktionen bewertet.</translation>
</message>
<message>
<source>Predicts a map from samples, and estimates its error with a confidence interval: the RMSE, the misclassification rate or 1 − AUC. Also maps the area of applicability and, for a continuous response, prediction intervals.</source>
<translation>Sagt aus Proben eine Karte vorher und schätzt ihren Fehler mit Konfidenzintervall: den RMSE, die Fehlklassifikationsrate oder 1 − AUC. Kartiert auch den Anwendbarkeitsbereich und, bei stetiger Zielgröße, Vorhersageintervalle.</translation>
</message>
<message>
<source>Presence field</source>
<translation>Präsenzfeld</translation>
</message>
<message>
<source>Presences outside {area}, where no background is sampled, excluded: {presence_count}.</source>
<translation>Ausgelassene Präsenzen, die nicht in {area} und damit außerhalb des Hintergrunds liegen: {presence_count}.</translation>
</message>
<message>
<source>Processing models</source>
<translation>Verarbeitungsmodelle</translation>
</message>
<message>
<source>Proportion of the map outside the area of applicability</source>
<translation>Anteil der Karte außerhalb des Anwendbarkeitsbereichs</translation>
</message>
<message>
<source>Purposively selected, homogeneous polygons bias any score optimistically, because they omit mixed and edge cells. An unbiased estimate of map accuracy requires a probability sample of the map's cells: use Draw sample locations, then Validate a map with independent samples (validatemap).</source>
<translation>Bewusst ausgewählte, homogene Polygone verzerren jedes Gütemaß optimistisch, weil sie Misch- und Randzellen auslassen. Eine unverzerrte Schätzung der Kartengenauigkeit erfordert eine Wahrscheinlichkeitsstichprobe der Kartenzellen: Verwenden Sie „Stichprobenpunkte ziehen“ und dann „Karte mit unabhängigen Proben validieren“ (validatemap).</translation>
</message>
<message>
<source>RADIUS determines the number of folds, so K is not used.</source>
<translation>RADIUS bestimmt die Anzahl der Folds, daher wird K nicht verwendet.</translation>
</message>
<message>
<source>RASTER has no valid cells. Check its NoData value.</source>
<translation>RASTER hat keine gültigen Zellen. Prüfen Sie den NoData-Wert.</translation>
</message>
<message>
<source>REPEATS is {repeat_count}, but leave-one-site-out is deterministic. Set K to 2 or more, or REPEATS to 1.</source>
<translation>REPEATS ist {repeat_count}, aber Leave-One-Site-Out ist deterministisch. Setzen Sie K auf mindestens 2 oder REPEATS auf 1.</translation>
</message>
<message>
<source>RESPONSE is not set. Select the field to be modelled or, if every row is a presence, set KIND to presence_background.</source>
<translation>RESPONSE ist nicht angegeben. Wählen Sie das zu modellierende Feld oder setzen Sie KIND auf presence_background, wenn jede Zeile eine Präsenz ist.</translation>
</message>
<message>
<source>RMSE by distance bin</source>
<translation>RMSE pro Distanzklasse</translation>
</message>
<message>
<source>RMSE of individual rows</source>
<translation>RMSE einzelner Zeilen</translation>
</message>
<message>
<source>RMSE of the best model</source>
<translation>RMSE des besten Modells</translation>
</message>
<message>
<source>Radius (metres)</source>
<translation>Radius (Meter)</translation>
</message>
<message>
<source>Radius used (metres)</source>
<translation>Verwendeter Radius (Meter)</translation>
</message>
<message>
<source>Random folds</source>
<translation>Zufällige Folds</translation>
</message>
<message>
<source>Random folds and block folds are faster.</source>
<translation>Zufällige Folds und Block-Folds sind schneller.</translation>
</message>
<message>
<source>Random folds are used: the samples are no closer to each other than the prediction locations are to the samples (Kolmogorov-Smirnov test, p = {p}).</source>
<translation>Dies sind zufällige Folds: Die Proben liegen einander nicht näher als die Vorhersageorte den Proben (Kolmogorow-Smirnow-Test, p = {p}).</translation>
</message>
<message>
<source>Random folds would produce a biased estimate of this map's error.</source>
<translation>Zufällige Folds würden den Fehler dieser Karte verzerrt schätzen.</translation>
</message>
<message>
<source>Random seed</source>
<translation>Zufallsstartwert</translation>
</message>
<message>
<source>Reading the folds</source>
<translation>Lesen der Folds</translation>
</message>
<message>
<source>Reading the folds…</source>
<translation>Folds werden gelesen…</translation>
</message>
<message>
<source>Reading was cancelled. Activate the tool again to retry.</source>
<translation>Das Lesen wurde abgebrochen. Aktivieren Sie das Werkzeug erneut, um es zu wiederholen.</translation>
</message>
<message>
<source>Recommended design</source>
<translation>Empfohlenes Design</translation>
</message>
<message>
<source>Recommended design: {design}</source>
<translation>Empfohlenes Design: {design}</translation>
</message>
<message>
<source>Recommended: {design}, the simplest design whose W is close to the minimum ({statistics}).</source>
<translation>Empfohlen: {design}, das einfachste Design, dessen W nahe am Minimum liegt ({statistics}).</translation>
</message>
<message>
<source>Recommended: {design}, the simplest design whose match to the prediction area is comparable to the best ({statistics}).</source>
<translation>Empfohlen: {design}, das einfachste Design, das etwa so gut zum Vorhersagegebiet passt wie das beste ({statistics}).</translation>
</message>
<message>
<source>Reference points</source>
<translation>Referenzpunkte</translation>
</message>
<message>
<source>References</source>
<translation>Literatur</translation>
</message>
<message>
<source>Regression kriging ({citation}) added the kriged residuals to a least-squares trend.</source>
<translation>Beim Regressionskriging ({citation}) wurden die mit Kriging interpolierten Residuen zu einem Kleinste-Quadrate-Trend addiert.</translation>
</message>
<message>
<source>Rejected predictors</source>
<translation>Verworfene Prädiktoren</translation>
</message>
<message>
<source>Remove</source>
<translation>Entfernen</translation>
</message>
<message>
<source>Repeat</source>
<translation>Wiederholung</translation>
</message>
<message>
<source>Repeat {repeat} of {count}</source>
<translation>Wiederholung {repeat} von {count}</translation>
</message>
<message>
<source>Repeated observations at a location were averaged.</source>
<translation>Wiederholte Beobachtungen an einem Ort wurden gemittelt.</translation>
</message>
<message>
<source>Repeats</source>
<translation>Wiederholungen</translation>
</message>
<message>
<source>Report</source>
<translation>Bericht</translation>
</message>
<message>
<source>Requires a response. With several responses, the longest range is used. If no range is identified, the default grid is used.</source>
<translation>Erfordert eine Zielgröße. Bei mehreren Zielgrößen gilt die größte Reichweite. Ist keine Reichweite bestimmbar, wird das Standardgitter verwendet.</translation>
</message>
<message>
<source>Residuals</source>
<translation>Residuen</translation>
</message>
<message>
<source>Residuals of {name}</source>
<translation>Residuen von {name}</translation>
</message>
<message>
<source>Response</source>
<translation>Zielgröße</translation>
</message>
<message>
<source>Response (empty for presence-only data)</source>
<translation>Zielgröße (leer bei reinen Präsenzdaten)</translation>
</message>
<message>
<source>Response transformation</source>
<translation>Transformation der Zielgröße</translation>
</message>
<message>
<source>Response type</source>
<translation>Typ der Zielgröße</translation>
</message>
<message>
<source>Responses for the autocorrelation range</source>
<translation>Zielgrößen für die Autokorrelationsreichweite</translation>
</message>
<message>
<source>Right: absolute error against the distance to the nearest training sample.</source>
<translation>Rechts: absoluter Fehler gegen die Distanz zur nächsten Trainingsprobe.</translation>
</message>
<message>
<source>Right: histogram of the residuals (observed minus predicted).</source>
<translation>Rechts: Histogramm der Residuen (beobachtet minus vorhergesagt).</translation>
</message>
<message>
<source>Rows whose SITE is empty or NA, grouped by position: {row_count}.</source>
<translation>Nach Position gruppierte Zeilen, in denen SITE leer oder NA ist: {row_count}.</translation>
</message>
<message>
<source>Rows with no class, which are still assigned to a fold: {row_count}.</source>
<translation>Zeilen ohne Klasse, die dennoch einem Fold zugeordnet werden: {row_count}.</translation>
</message>
<message>
<source>Rows with no earlier training data, used for training but not tested: {row_count}.</source>
<translation>Zeilen ohne frühere Trainingsdaten, die dem Training dienen, aber ungetestet bleiben: {row_count}.</translation>
</message>
<message>
<source>Rows with no fold in '{name}', excluded from training and testing: {row_count}.</source>
<translation>Zeilen ohne Fold in '{name}', die weder zum Test noch zum Training dienen: {row_count}.</translation>
</message>
<message>
<source>Rows with no observed or no predicted value, excluded: {row_count}.</source>
<translation>Ausgelassene Zeilen ohne beobachteten oder ohne vorhergesagten Wert: {row_count}.</translation>
</message>
<message>
<source>Rows with no usable coordinates, excluded: {row_count}.</source>
<translation>Ausgeschlossene Zeilen ohne verwendbare Koordinaten: {row_count}.</translation>
</message>
<message>
<source>Rows with no value for '{name}', excluded: {row_count}.</source>
<translation>Ausgelassene Zeilen ohne Wert für '{name}': {row_count}.</translation>
</message>
<message>
<source>Rows with the same value are held out together. Empty: the sites of the design.</source>
<translation>Zeilen mit demselben Wert werden gemeinsam zurückgehalten. Leer: die Standorte des Designs.</translation>
</message>
<message>
<source>Rows with the same value, such as a station or a training polygon, are held out together. Values that share a position are one site. Empty: each position is a site.</source>
<translation>Zeilen mit demselben Wert, etwa einer Station oder einem Trainingspolygon, werden gemeinsam zurückgehalten. Werte mit gemeinsamer Position bilden einen Standort. Leer: Jede Position ist ein Standort.</translation>
</message>
<message>
<source>Rows within this time of the test period are excluded from its training set.</source>
<translation>Zeilen innerhalb dieses Zeitabstands zum Testzeitraum werden aus dessen Trainingsmenge ausgeschlossen.</translation>
</message>
<message>
<source>Rows within {time_buffer} of the period were also excluded from training.</source>
<translation>Auch Zeilen mit geringem Abstand zum Zeitraum (höchstens {time_buffer}) wurden vom Training ausgeschlossen.</translation>
</message>
<message>
<source>Run metadata</source>
<translation>Metadaten der Ausführung</translation>
</message>
<message>
<source>Runs any Processing algorithms or models on the training rows of each fold, and scores their raster or vector predictions at the held-out rows.</source>
<translation>Führt beliebige Verarbeitungsalgorithmen oder -modelle auf den Trainingszeilen jedes Folds aus und bewertet ihre Raster- oder Vektorvorhersagen an den zurückgehaltenen Zeilen.</translation>
</message>
<message>
<source>R² is one minus the ratio of the residual to the total sum of squares.</source>
<translation>R² ist eins minus dem Verhältnis der Residuenquadratsumme zur Gesamtquadratsumme.</translation>
</message>
<message>
<source>SAMPLE_SIZE and STANDARD_ERROR are both set. Set only one of them.</source>
<translation>SAMPLE_SIZE und STANDARD_ERROR sind beide gesetzt. Setzen Sie nur einen der beiden Parameter.</translation>
</message>
<message>
<source>SAMPLE_SIZE is {size}, but the area has only {location_count} cells without a sample. Decrease SAMPLE_SIZE.</source>
<translation>SAMPLE_SIZE ist {size}, das Gebiet hat aber nur {location_count} Zellen ohne Probe. Verringern Sie SAMPLE_SIZE.</translation>
</message>
<message>
<source>SAMPLE_SIZE is {total}, but {stratum_count} strata with a minimum of {minimum} points require {required_size}. Increase SAMPLE_SIZE, or decrease MIN_PER_STRATUM.</source>
<translation>SAMPLE_SIZE ist {total}, {stratum_count} Schichten mit mindestens {minimum} Punkten erfordern aber {required_size}. Erhöhen Sie SAMPLE_SIZE oder verringern Sie MIN_PER_STRATUM.</translation>
</message>
<message>
<source>SAMPLING is infill, which adds to existing samples. Set INPUT to those samples.</source>
<translation>SAMPLING ist infill und ergänzt damit vorhandene Proben. Setzen Sie INPUT auf diese Proben.</translation>
</message>
<message>
<source>SAMPLING is stratified, but a continuous map has no classes to serve as strata. Set STRATA to the raster from which the points were drawn.</source>
<translation>SAMPLING ist stratified, eine stetige Karte hat aber keine Klassen, die als Schichten dienen könnten. Setzen Sie STRATA auf das Raster, aus dem die Punkte gezogen wurden.</translation>
</message>
<message>
<source>SAMPLING is {sampling}, but INPUT was drawn by {recorded_sampling} random sampling. Set SAMPLING to auto.</source>
<translation>SAMPLING ist {sampling}, INPUT wurde aber als Zufallsstichprobe vom Typ {recorded_sampling} gezogen. Setzen Sie SAMPLING auf auto.</translation>
</message>
<message>
<source>SELECTION has no effect: it requires more than {count} predictors, and a model that uses predictors.</source>
<translation>SELECTION hat keine Wirkung: Nötig sind mehr als {count} Prädiktoren und ein Modell, das Prädiktoren verwendet.</translation>
</message>
<message>
<source>SITE values that differ only in case or spacing: {label_count}, such as '{first_label}' and '{second_label}'. They are separate sites unless they share a position. Correct the spelling if they denote the same site.</source>
<translation>Werte von SITE, die sich nur in Großschreibung oder Leerzeichen unterscheiden: {label_count}, etwa '{first_label}' und '{second_label}'. Ohne gemeinsame Position gelten sie als getrennte Standorte. Korrigieren Sie die Schreibweise, wenn sie denselben Standort bezeichnen.</translation>
</message>
<message>
<source>SITE values that share a position are one site: {label_count} values, such as '{first_label}' and '{second_label}', were merged into {site_count}.</source>
<translation>Werte von SITE mit gemeinsamer Position bilden einen Standort: {label_count} Werte, etwa '{first_label}' und '{second_label}', wurden zu {site_count} zusammengefasst.</translation>
</message>
<message>
<source>SPACE is predictors, but no predictor is specified. Set PREDICTOR_RASTERS, or set PREDICTORS and TARGETS with the same fields.</source>
<translation>SPACE ist predictors, aber es ist kein Prädiktor angegeben. Geben Sie PREDICTOR_RASTERS an, oder PREDICTORS und TARGETS mit diesen Feldern.</translation>
</message>
<message>
<source>STANDARD_ERROR applies only to a probability sample. Set SAMPLE_SIZE instead.</source>
<translation>STANDARD_ERROR gilt nur für eine Wahrscheinlichkeitsstichprobe. Setzen Sie stattdessen SAMPLE_SIZE.</translation>
</message>
<message>
<source>STANDARD_ERROR is {standard_error}, which requires more than {max_size} points. Increase it.</source>
<translation>STANDARD_ERROR ist {standard_error}, was mehr als {max_size} Punkte erfordert. Erhöhen Sie den Wert.</translation>
</message>
<message>
<source>STANDARD_ERROR requires the approximate RMSE of a continuous map. Set ANTICIPATED_ERROR, or set SAMPLE_SIZE instead.</source>
<translation>STANDARD_ERROR erfordert bei einer stetigen Karte deren ungefähren RMSE. Setzen Sie ANTICIPATED_ERROR oder stattdessen SAMPLE_SIZE.</translation>
</message>
<message>
<source>STRATA is not used, because INPUT records its own strata.</source>
<translation>STRATA wird nicht verwendet, weil in INPUT eigene Schichten gespeichert sind.</translation>
</message>
<message>
<source>STRATA is set, but SAMPLING is simple. Unset STRATA, or change SAMPLING.</source>
<translation>STRATA ist gesetzt, SAMPLING ist aber simple. Lassen Sie STRATA leer oder ändern Sie SAMPLING.</translation>
</message>
<message>
<source>Sample locations</source>
<translation>Stichprobenpunkte</translation>
</message>
<message>
<source>Sample locations, coloured by test fold.</source>
<translation>Probenorte, nach Test-Fold eingefärbt.</translation>
</message>
<message>
<source>Sample size</source>
<translation>Stichprobenumfang</translation>
</message>
<message>
<source>Sample-to-sample and prediction-to-sample nearest-neighbour distances.</source>
<translation>Nächste-Nachbarn-Distanzen zwischen den Proben und von den Vorhersageorten zu den Proben.</translation>
</message>
<message>
<source>Samples</source>
<translation>Proben</translation>
</message>
<message>
<source>Samples farther apart than the range are nearly uncorrelated, so blocks that assess transferability should be at least this wide.</source>
<translation>Weiter voneinander entfernte Proben sind nahezu unkorreliert, daher sollten Blöcke zur Bewertung der Übertragbarkeit mindestens so breit sein.</translation>
</message>
<message>
<source>Samples with folds</source>
<translation>Proben mit Folds</translation>
</message>
<message>
<source>Samples with the recommended design</source>
<translation>Proben mit dem empfohlenen Design</translation>
</message>
<message>
<source>Samples within this distance of a test sample are excluded from its training set.</source>
<translation>Proben innerhalb dieser Distanz zu einer Testprobe werden aus deren Trainingsmenge ausgeschlossen.</translation>
</message>
<message>
<source>Sampling design</source>
<translation>Stichprobendesign</translation>
</message>
<message>
<source>Score predictions</source>
<translation>Vorhersagen bewerten</translation>
</message>
<message>
<source>Score separately by</source>
<translation>Getrennt bewerten nach</translation>
</message>
<message>
<source>Scores</source>
<translation>Gütemaße</translation>
</message>
<message>
<source>Scores are computed against individual rows.</source>
<translation>Die Gütemaße beziehen sich auf einzelne Zeilen.</translation>
</message>
<message>
<source>Scores are computed against the mean at each location.</source>
<translation>Die Gütemaße beziehen sich auf den Mittelwert an jedem Ort.</translation>
</message>
<message>
<source>Scores by '{name}'</source>
<translation>Gütemaße nach '{name}'</translation>
</message>
<message>
<source>Scores by fold</source>
<translation>Gütemaße nach Fold</translation>
</message>
<message>
<source>Scores from these folds are optimistically biased.</source>
<translation>Gütemaße aus diesen Folds sind optimistisch verzerrt.</translation>
</message>
<message>
<source>Scores from these folds are pessimistically biased.</source>
<translation>Gütemaße aus diesen Folds sind pessimistisch verzerrt.</translation>
</message>
<message>
<source>Scores models of a continuous, categorical or presence response on held-out samples, under each design stored in the layer.</source>
<translation>Bewertet Modelle für stetige oder kategoriale Zielgrößen oder Präsenzdaten an zurückgehaltenen Proben, für jedes im Layer gespeicherte Design.</translation>
</message>
<message>
<source>Scores of held-out predictions</source>
<translation>Gütemaße der Testvorhersagen</translation>
</message>
<message>
<source>Scores of {name}</source>
<translation>Gütemaße von {name}</translation>
</message>
<message>
<source>Search, for example for IDW, TIN or grid</source>
<translation>Suchen, z. B. nach IDW, TIN oder Gitter</translation>
</message>
<message>
<source>Select a design with Compare designs, which requires no range.</source>
<translation>Wählen Sie ein Design mit „Designs vergleichen“, wofür keine Reichweite nötig ist.</translation>
</message>
<message>
<source>Select a model</source>
<translation>Modell wählen</translation>
</message>
<message>
<source>Select an algorithm</source>
<translation>Algorithmus wählen</translation>
</message>
<message>
<source>Select and set up the algorithms</source>
<translation>Algorithmen wählen und einrichten</translation>
</message>
<message>
<source>Select one or more runs. Their output files are not overwritten.</source>
<translation>Wählen Sie eine oder mehrere Ausführungen. Ihre Ausgabedateien werden nicht überschrieben.</translation>
</message>
<message>
<source>Select runs from the Processing history</source>
<translation>Ausführungen aus dem Verarbeitungsprotokoll wählen</translation>
</message>
<message>
<source>Select the samples and the response, then add each algorithm to compare.</source>
<translation>Wählen Sie die Proben und die Zielgröße und fügen Sie dann jeden zu vergleichenden Algorithmus hinzu.</translation>
</message>
<message>
<source>Selected parameter values (JSON)</source>
<translation>Gewählte Parameterwerte (JSON)</translation>
</message>
<message>
<source>Selected predictors</source>
<translation>Ausgewählte Prädiktoren</translation>
</message>
<message>
<source>Set ALGORITHM_OUTPUT to the output of '{algorithm}' that contains the prediction: {names}.</source>
<translation>Setzen Sie ALGORITHM_OUTPUT auf die Ausgabe von '{algorithm}', die die Vorhersage enthält: {names}.</translation>
</message>
<message>
<source>Set PREDICTION to the band or field of the algorithm's output that contains the prediction: {names}.</source>
<translation>Setzen Sie PREDICTION auf den Kanal oder das Feld der Algorithmusausgabe mit der Vorhersage: {names}.</translation>
</message>
<message>
<source>Set PREDICTOR_RASTERS, or set PREDICTORS with either TARGETS or TARGET_RASTERS.</source>
<translation>Setzen Sie PREDICTOR_RASTERS, oder PREDICTORS zusammen mit TARGETS oder TARGET_RASTERS.</translation>
</message>
<message>
<source>Set a prediction area to assess whether the design represents that area.</source>
<translation>Geben Sie ein Vorhersagegebiet an, um zu beurteilen, ob das Design es repräsentiert.</translation>
</message>
<message>
<source>Settings</source>
<translation>Einstellungen</translation>
</message>
<message>
<source>Settings of the design '{name}'</source>
<translation>Einstellungen des Designs '{name}'</translation>
</message>
<message>
<source>Show the value for qgis_process, scripts and models.</source>
<translation>Den Wert für qgis_process, Skripte und Modelle anzeigen.</translation>
</message>
<message>
<source>Site field</source>
<translation>Standortfeld</translation>
</message>
<message>
<source>Sites with no value for '{name}', imputed with its mean: {site_count}.</source>
<translation>Standorte ohne Wert für '{name}', mit dem Mittelwert imputiert: {site_count}.</translation>
</message>
<message>
<source>Sites within {buffer} m of a test sample were excluded from its training set.</source>
<translation>Standorte im Umkreis von {buffer} m um eine Testprobe wurden aus deren Trainingsmenge ausgeschlossen.</translation>
</message>
<message>
<source>Size ratio of the largest to the smallest fold, in the least balanced class</source>
<translation>Größenverhältnis des größten zum kleinsten Fold in der unausgewogensten Klasse</translation>
</message>
<message>
<source>Some scores are based on fewer rows than others (same_rows is 0), so they are not directly comparable.</source>
<translation>Einige Gütemaße beruhen auf weniger Zeilen als andere (same_rows ist 0) und sind daher nicht direkt vergleichbar.</translation>
</message>
<message>
<source>Space-time folds</source>
<translation>Raum-Zeit-Folds</translation>
</message>
<message>
<source>Spatial Folds requires {names} in QGIS's Python. Install with 'apt install {packages}' on Debian or Ubuntu, 'conda install {names}' in conda, or the OSGeo4W installer on Windows; then restart QGIS.</source>
<translation>Spatial Folds benötigt {names} im Python von QGIS. Die Installation erfolgt mit 'apt install {packages}' unter Debian oder Ubuntu, mit 'conda install {names}' in conda oder mit dem OSGeo4W-Installer unter Windows. Starten Sie QGIS danach neu.</translation>
</message>
<message>
<source>Spatial outliers, far from all the other samples: {outlier_count}, such as row {row} at {coordinates}. Check for a mistyped coordinate, a reversed axis order, or 0 used as NoData.</source>
<translation>Räumliche Ausreißer, weit entfernt von allen anderen Proben: {outlier_count}, etwa Zeile {row} bei {coordinates}. Prüfen Sie auf Tippfehler in den Koordinaten, vertauschte X- und Y-Werte oder 0 als NoData.</translation>
</message>
<message>
<source>Specify a prediction area to check whether this design matches the map.</source>
<translation>Geben Sie ein Vorhersagegebiet an, um zu prüfen, ob dieses Design zur Karte passt.</translation>
</message>
<message>
<source>Stated by the map, and consistent with the sample: {names}.</source>
<translation>Von der Karte angegeben und mit der Stichprobe vereinbar: {names}.</translation>
</message>
<message>
<source>Stated by the map, and contradicted by the sample: {names}.</source>
<translation>Von der Karte angegeben und mit der Stichprobe unvereinbar: {names}.</translation>
</message>
<message>
<source>Status of the variogram fit</source>
<translation>Status der Variogrammanpassung</translation>
</message>
<message>
<source>Stehman (2014)</source>
<translation>Stehman (2014)</translation>
</message>
<message>
<source>Strata</source>
<translation>Schichten</translation>
</message>
<message>
<source>Strata with no usable point ({names}) have {area} ha, {percent}% of the sampled area. The estimates exclude them, and the upper bound of each class's area includes them. Observe at least two points in each stratum.</source>
<translation>Schichten ohne verwendbaren Punkt ({names}) umfassen {area} ha, {percent} % des beprobten Gebiets. Die Schätzwerte schließen sie aus, die Obergrenze jeder Klassenfläche schließt sie ein. Beobachten Sie in jeder Schicht mindestens zwei Punkte.</translation>
</message>
<message>
<source>Strata with one usable point: {names}. Their variance cannot be estimated, so the standard errors use its upper bound.</source>
<translation>Schichten mit nur einem verwendbaren Punkt: {names}. Ihre Varianz lässt sich nicht schätzen, daher verwenden die Standardfehler deren Obergrenze.</translation>
</message>
<message>
<source>Strata without observations ({area} ha) were excluded.</source>
<translation>Schichten ohne Beobachtungen ({area} ha) wurden ausgeschlossen.</translation>
</message>
<message>
<source>Suitability: {name}</source>
<translation>Eignung: {name}</translation>
</message>
<message>
<source>Summary</source>
<translation>Zusammenfassung</translation>
</message>
<message>
<source>TARGETS contains {polygon_count} polygons, too few to represent the prediction locations: the minimum is {min_polygon_count}. If the polygons delimit the prediction area, pass them as BOUNDARY.</source>
<translation>TARGETS enthält {polygon_count} Polygone, zu wenige, um die Vorhersageorte zu repräsentieren: Das Minimum ist {min_polygon_count}. Wenn sie das Gebiet umgrenzen, geben Sie sie als BOUNDARY an.</translation>
</message>
<message>
<source>TARGETS has {polygon_count} polygons. Each value is for one interior point, and is not the polygon's mean. For means, predict on a grid and run zonal statistics.</source>
<translation>TARGETS hat {polygon_count} Polygone. Jeder Wert gilt für einen inneren Punkt und ist nicht der Mittelwert des Polygons. Für Mittelwerte sagen Sie auf einem Gitter vorher und berechnen eine Zonenstatistik.</translation>
</message>
<message>
<source>TARGETS must have a field for each of the model's predictors: {names}.</source>
<translation>TARGETS muss für jeden Prädiktor des Modells ein Feld haben: {names}.</translation>
</message>
<message>
<source>TARGET_RASTERS cover another region, or differ from the predictors of the samples, but these models use coordinates: {models}. They assume that the spatial pattern of the samples persists, and can understate a change. The samples cannot test that assumption.</source>
<translation>TARGET_RASTERS decken eine andere Region ab oder weichen von den Prädiktoren der Proben ab, diese Modelle verwenden aber Koordinaten: {models}. Sie nehmen an, dass das räumliche Muster der Proben bestehen bleibt, und können eine Veränderung unterschätzen. Diese Annahme lässt sich mit den Proben nicht prüfen.</translation>
</message>
<message>
<source>TARGET_RASTERS cover another region, or differ from the predictors of the samples, so the default models are those that use no coordinates. To also interpolate the samples' residuals, select the model regression_kriging.</source>
<translation>TARGET_RASTERS decken eine andere Region ab oder weichen von den Prädiktoren der Proben ab, daher werden standardmäßig nur Modelle ohne Koordinaten verwendet. Wählen Sie das Modell regression_kriging, um auch die Residuen der Proben zu interpolieren.</translation>
</message>
<message>
<source>TARGET_RASTERS must have exactly one band for each predictor, with the same name. The predictors are: {predictor_names}. The target bands that have data are: {band_names}. A band's name is its description, or the name of a single-band layer. Add or rename layers, or list the unused bands in EXCLUDE_PREDICTORS.</source>
<translation>TARGET_RASTERS muss für jeden Prädiktor genau einen gleichnamigen Kanal haben. Die Prädiktoren sind: {predictor_names}. Die Zielkanäle mit Daten sind: {band_names}. Der Name eines Kanals ist seine Beschreibung oder der Name eines Einkanallayers. Fügen Sie Layer hinzu, benennen Sie Layer um oder nennen Sie die nicht verwendeten Kanäle in EXCLUDE_PREDICTORS.</translation>
</message>
<message>
<source>THRESHOLD is {threshold}, but must be finite, and applies only to a continuous response. Unset THRESHOLD.</source>
<translation>THRESHOLD ist {threshold}, muss aber endlich sein und gilt nur für eine stetige Zielgröße. Leeren Sie den Parameter.</translation>
</message>
<message>
<source>THRESHOLD is {threshold}, but no sample of '{name}' is above {bound}. If the response is a percentage or a proportion, set MAXIMUM to {bound}. Otherwise set MAXIMUM to a value that the response cannot reach.</source>
<translation>THRESHOLD ist {threshold}, aber keine Probe von '{name}' liegt über {bound}. Setzen Sie bei einem Prozentsatz oder Anteil MAXIMUM auf {bound}. Setzen Sie andernfalls MAXIMUM auf einen Wert, den die Zielgröße nicht erreichen kann.</translation>
</message>
<message>
<source>THRESHOLD is {threshold}, but no sample of '{name}' is negative. Enable ALLOW_NEGATIVE if negative values are possible. Otherwise set MINIMUM to 0.</source>
<translation>THRESHOLD ist {threshold}, aber keine Probe von '{name}' ist negativ. Aktivieren Sie ALLOW_NEGATIVE, wenn negative Werte möglich sind. Setzen Sie andernfalls MINIMUM auf 0.</translation>
</message>
<message>
<source>TRANSFORM auto could not cross-validate {model} within the training rows, so the response was not transformed. Set TRANSFORM to none or log.</source>
<translation>TRANSFORM auto konnte {model} innerhalb der Trainingszeilen nicht kreuzvalidieren, daher wurde die Zielgröße nicht transformiert. Setzen Sie TRANSFORM auf none oder log.</translation>
</message>
<message>
<source>TRANSFORM is auto: each fit decides from its own training rows whether to use the log transform.</source>
<translation>TRANSFORM ist auto: Jede Anpassung entscheidet anhand ihrer eigenen Trainingszeilen über die Log-Transformation.</translation>
</message>
<message>
<source>TRANSFORM log requires a continuous response, but '{name}' has KIND {kind}. Set TRANSFORM to none or auto.</source>
<translation>TRANSFORM log erfordert eine stetige Zielgröße, aber für '{name}' ist KIND {kind}. Setzen Sie TRANSFORM auf none oder auto.</translation>
</message>
<message>
<source>TRANSFORM log requires a non-negative response, but the minimum of '{name}' is {minimum}. Set TRANSFORM to none or auto.</source>
<translation>TRANSFORM log erfordert eine nichtnegative Zielgröße, aber das Minimum von '{name}' ist {minimum}. Setzen Sie TRANSFORM auf none oder auto.</translation>
</message>
<message>
<source>Target rasters (another year, scenario or region)</source>
<translation>Zielraster (anderes Jahr, anderes Szenario oder andere Region)</translation>
</message>
<message>
<source>Target standard error (instead of a sample size)</source>
<translation>Angestrebter Standardfehler (statt eines Stichprobenumfangs)</translation>
</message>
<message>
<source>Test rows by class of '{name}' and fold</source>
<translation>Testzeilen nach Klasse von '{name}' und Fold</translation>
</message>
<message>
<source>Test samples</source>
<translation>Testproben</translation>
</message>
<message>
<source>Text fields that contain only numbers, exported as text: {names}. To export numbers, change their type with Refactor fields.</source>
<translation>Textfelder, die nur Zahlen enthalten und als Text exportiert werden: {names}. Um Zahlen zu exportieren, ändern Sie ihren Typ mit „Felder überarbeiten“.</translation>
</message>
<message>
<source>That threshold was at least 0.1 standard deviations.</source>
<translation>Dieser Schwellenwert betrug mindestens 0,1 Standardabweichungen.</translation>
</message>
<message>
<source>The AUC compares rows only within their group.</source>
<translation>Die AUC vergleicht Zeilen nur innerhalb ihrer Gruppe.</translation>
</message>
<message>
<source>The AUC is that of the weighted held-out predictions, and the cut-off maximises their true skill statistic.</source>
<translation>Die AUC ist die der gewichteten Testvorhersagen, und der Trennwert maximiert deren True Skill Statistic.</translation>
</message>
<message>
<source>The AUC ranks the presences against the training background. It applies to the target rasters only if the species responds to their predictors in the same way, which the samples cannot test, and it excludes any error in the target rasters themselves.</source>
<translation>Die AUC vergleicht die Ränge der Präsenzen mit denen des Trainingshintergrunds. Für die Zielraster gilt sie nur, wenn die Art auf deren Prädiktoren in gleicher Weise reagiert, was sich mit den Proben nicht prüfen lässt; Fehler der Zielraster selbst sind nicht enthalten.</translation>
</message>
<message>
<source>The AUC requires both presences and absences in OBSERVED. Observe more points, or set KIND to numeric.</source>
<translation>Die AUC erfordert Präsenzen und Absenzen in OBSERVED. Beobachten Sie weitere Punkte oder setzen Sie KIND auf numeric.</translation>
</message>
<message>
<source>The AUC was estimated with each point weighted by the area that it represents. Its standard error was obtained by linearisation, and its {level}% confidence interval on the logit scale.</source>
<translation>Bei der Schätzung der AUC wurde jeder Punkt mit der Fläche gewichtet, die er repräsentiert. Ihr Standardfehler wurde durch Linearisierung bestimmt und ihr {level}-%-Konfidenzintervall auf der Logit-Skala.</translation>
</message>
<message>
<source>The Brier score is the mean squared error of the predicted probabilities.</source>
<translation>Der Brier-Score ist der mittlere quadratische Fehler der vorhergesagten Wahrscheinlichkeiten.</translation>
</message>
<message>
<source>The CRS of the X and Y fields, or of a layer that has none. Empty: WGS 84 for fields named like lon and lat.</source>
<translation>Das KBS der X- und Y-Felder oder eines Layers ohne KBS. Leer: WGS 84 bei Feldnamen wie lon und lat.</translation>
</message>
<message>
<source>The Gaussian process was not conditioned on the samples' local residuals.</source>
<translation>Der Gauß-Prozess wurde nicht auf die lokalen Residuen der Proben konditioniert.</translation>
</message>
<message>
<source>The Gaussian process, on which the estimate is based, could not be fitted. Check the samples for extreme values, or run Cross-validate models with kNNDM folds.</source>
<translation>Der Gauß-Prozess, auf dem die Schätzung beruht, konnte nicht angepasst werden. Prüfen Sie die Proben auf Extremwerte oder führen Sie „Modelle kreuzvalidieren“ mit kNNDM-Folds aus.</translation>
</message>
<message>
<source>The PRESENCE field '{name}' marks no row as a presence. Select another field.</source>
<translation>Das als PRESENCE gewählte Feld '{name}' kennzeichnet keine Zeile als Präsenz. Wählen Sie ein anderes Feld.</translation>
</message>
<message>
<source>The QGIS Processing algorithm '{title}' was run on each training set, and its output was read at the held-out samples.</source>
<translation>Der QGIS-Verarbeitungsalgorithmus '{title}' wurde auf jeder Trainingsmenge ausgeführt und seine Ausgabe an den zurückgehaltenen Proben ausgelesen.</translation>
</message>
<message>
<source>The TIME field '{name}' is empty. Select another field.</source>
<translation>Das als TIME gewählte Feld '{name}' ist leer. Wählen Sie ein anderes Feld.</translation>
</message>
<message>
<source>The Voronoi polygons of the sites, dissolved by fold.</source>
<translation>Die Voronoi-Polygone der Standorte, nach Fold aufgelöst.</translation>
</message>
<message>
<source>The Wasserstein distance W between the test-to-training and the prediction-to-sample nearest-neighbour distances was {distance} (Milà et al. 2022; Linnenbrink et al. 2024).</source>
<translation>Die Wasserstein-Distanz W zwischen den Nächste-Nachbarn-Distanzen von Test- zu Trainingsproben und von Vorhersageorten zu Proben betrug {distance} (Milà et al. 2022; Linnenbrink et al. 2024).</translation>
</message>
<message>
<source>The accuracy metrics: the pooled rows first, then those of each subset.</source>
<translation>Die Gütemaße: zuerst die gepoolten Zeilen, dann die jeder Teilmenge.</translation>
</message>
<message>
<source>The algorithm '{algorithm}' does not exist. Check the id, which the toolbox shows as a tooltip, and that its provider is enabled.</source>
<translation>Der Algorithmus '{algorithm}' existiert nicht. Prüfen Sie die Kennung, die der Werkzeugkasten als Tooltip anzeigt, und ob sein Anbieter aktiviert ist.</translation>
</message>
<message>
<source>The analysis used Spatial Folds {version}.</source>
<translation>Die Analyse erfolgte mit Spatial Folds {version}.</translation>
</message>
<message>
<source>The approximate number of locations that represent a boundary or a raster.</source>
<translation>Die ungefähre Anzahl der Orte, die eine Gebietsgrenze oder ein Raster repräsentieren.</translation>
</message>
<message>
<source>The area of applicability follows Meyer and Pebesma (2021), with the dissimilarity index divided by its threshold under the kNNDM folds.</source>
<translation>Der Anwendbarkeitsbereich folgt Meyer und Pebesma (2021), wobei der Unähnlichkeitsindex durch seinen Schwellenwert aus den kNNDM-Folds geteilt wurde.</translation>
</message>
<message>
<source>The area to sample cannot be transformed to the CRS of INPUT. Check the CRS of each layer, and restrict the area with BOUNDARY.</source>
<translation>Das zu beprobende Gebiet lässt sich nicht in das KBS von INPUT transformieren. Prüfen Sie das KBS jedes Layers und begrenzen Sie das Gebiet mit BOUNDARY.</translation>
</message>
<message>
<source>The area to sample. With a map, only the cells inside it are sampled.</source>
<translation>Das zu beprobende Gebiet. Bei einer Karte werden nur die Zellen darin beprobt.</translation>
</message>
<message>
<source>The area under the ROC curve (AUC) accounts for differences in prevalence between folds.</source>
<translation>Die Fläche unter der ROC-Kurve (AUC) berücksichtigt Prävalenzunterschiede zwischen den Folds.</translation>
</message>
<message>
<source>The assignment was repeated {repeat_count} times.</source>
<translation>Die Zuordnung wurde {repeat_count}-mal wiederholt.</translation>
</message>
<message>
<source>The autocorrelation range is {range}.</source>
<translation>Die Autokorrelationsreichweite beträgt {range}.</translation>
</message>
<message>
<source>The autocorrelation range requires a RESPONSE. Set RESPONSE to the field that will be modelled.</source>
<translation>Die Autokorrelationsreichweite erfordert RESPONSE. Wählen Sie dafür das zu modellierende Feld.</translation>
</message>
<message>
<source>The autocorrelation range, beyond which samples are treated as independent. Empty: all distances are matched.</source>
<translation>Die Autokorrelationsreichweite, ab der Proben als unabhängig gelten. Leer: Alle Distanzen werden angeglichen.</translation>
</message>
<message>
<source>The axis order is probably reversed: with X and Y exchanged, the samples lie in the prediction area.</source>
<translation>X und Y scheinen vertauscht: Nach einem Tausch liegen die Proben im Gebiet.</translation>
</message>
<message>
<source>The background is {cell_count} cells of {area}, each with a value for every predictor.</source>
<translation>Der Hintergrund besteht aus {cell_count} Zellen in {area}, jede mit einem Wert für jeden Prädiktor.</translation>
</message>
<message>
<source>The band 'present' is 1 where the prediction exceeds {cutoff}.</source>
<translation>Der Kanal 'present' ist oberhalb von {cutoff} gleich 1.</translation>
</message>
<message>
<source>The band that contains the predictions.</source>
<translation>Der Kanal, der die Vorhersagen enthält.</translation>
</message>
<message>
<source>The bands {names} have no descriptions, so they were matched by layer name and band number. Check that TARGET_RASTERS has the same band order.</source>
<translation>Die Kanäle {names} haben keine Beschreibungen und wurden daher nach Layername und Kanalnummer zugeordnet. Prüfen Sie, ob TARGET_RASTERS dieselbe Kanalreihenfolge hat.</translation>
</message>
<message>
<source>The baseline predicted a constant suitability of 0.5.</source>
<translation>Die Baseline sagte eine konstante Eignung von 0,5 vorher.</translation>
</message>
<message>
<source>The baseline predicted the mean of the training rows.</source>
<translation>Die Baseline sagte den Mittelwert der Trainingszeilen vorher.</translation>
</message>
<message>
<source>The baseline predicted the most frequent class of the training rows.</source>
<translation>Die Baseline sagte die häufigste Klasse der Trainingszeilen vorher.</translation>
</message>
<message>
<source>The baseline predicted the prevalence in the training rows.</source>
<translation>Die Baseline sagte die Prävalenz in den Trainingszeilen vorher.</translation>
</message>
<message>
<source>The best model does not differ significantly from: {models}.</source>
<translation>Das beste Modell unterscheidet sich nicht signifikant von: {models}.</translation>
</message>
<message>
<source>The best value of {name}, {value}, is at the edge of the grid. If values beyond it are valid, add them to the values to tune.</source>
<translation>Der beste Wert von {name}, {value}, liegt am Rand des Parametergitters. Wenn Werte jenseits davon gültig sind, fügen Sie sie den zu optimierenden Werten hinzu.</translation>
</message>
<message>
<source>The blocks ({scale} m) are smaller than the autocorrelation range ({range} m), so test and training samples remain correlated. To evaluate spatial transfer, increase BLOCK_SIZE.</source>
<translation>Die Blöcke ({scale} m) sind kleiner als die Autokorrelationsreichweite ({range} m), daher bleiben Test- und Trainingsproben korreliert. Um die räumliche Übertragbarkeit zu bewerten, erhöhen Sie BLOCK_SIZE.</translation>
</message>
<message>
<source>The blocks, with their fold and number of samples.</source>
<translation>Die Blöcke mit ihrem Fold und ihrer Probenanzahl.</translation>
</message>
<message>
<source>The categorical predictors were {names}.</source>
<translation>Die kategorialen Prädiktoren waren {names}.</translation>
</message>
<message>
<source>The categories are: {names}. If the predictor is continuous, add it to CONTINUOUS.</source>
<translation>Die Kategorien sind: {names}. Ist der Prädiktor stetig, nennen Sie ihn in CONTINUOUS.</translation>
</message>
<message>
<source>The cells of band 1 that are not NoData define the prediction area.</source>
<translation>Die Zellen von Kanal 1, die nicht NoData sind, bilden das Vorhersagegebiet.</translation>
</message>
<message>
<source>The classes are counted in each fold, with a warning if a fold lacks one. The folds are not stratified.</source>
<translation>Die Klassen werden in jedem Fold gezählt, mit einer Warnung, wenn eine fehlt. Die Folds werden nicht stratifiziert.</translation>
</message>
<message>
<source>The computer has no network access: use its package manager, or a model that does not require scikit-learn.</source>
<translation>Der Rechner hat keinen Netzwerkzugang: Verwenden Sie seine Paketverwaltung oder ein Modell, das scikit-learn nicht benötigt.</translation>
</message>
<message>
<source>The confidence interval is from a jackknife over the folds.</source>
<translation>Das Konfidenzintervall stammt aus einem Jackknife über die Folds.</translation>
</message>
<message>
<source>The confusion matrix was estimated in proportions of area. Overall, user's and producer's accuracies, class areas and their standard errors follow {source}, without a finite population correction. The reference labels were assumed to be correct.</source>
<translation>Die Konfusionsmatrix wurde in Flächenanteilen geschätzt. Gesamt-, Nutzer- und Produzentengenauigkeit, Klassenflächen und ihre Standardfehler folgen {source}, ohne Endlichkeitskorrektur. Die Referenzklassen wurden als korrekt angenommen.</translation>
</message>
<message>
<source>The continuous Boyce index follows Hirzel et al. (2006).</source>
<translation>Der stetige Boyce-Index folgt Hirzel et al. (2006).</translation>
</message>
<message>
<source>The coordinates of {parameter} are '{x}' and '{y}', in {crs}.</source>
<translation>Die Koordinaten von {parameter} sind '{x}' und '{y}', in {crs}.</translation>
</message>
<message>
<source>The coordinates of {parameter} are '{x}' and '{y}'.</source>
<translation>Die Koordinaten von {parameter} sind '{x}' und '{y}'.</translation>
</message>
<message>
<source>The covariance matrix of the samples is numerically singular. Select another model or, for kriging, specify a fixed variogram with a nugget.</source>
<translation>Die Kovarianzmatrix der Proben ist numerisch singulär. Wählen Sie ein anderes Modell oder geben Sie beim Kriging ein festes Variogramm mit Nugget an.</translation>
</message>
<message>
<source>The cross-validation score does not apply outside the area of applicability (AOA). The AOA does not imply that predictions are accurate inside it, or inaccurate outside it.</source>
<translation>Das Gütemaß der Kreuzvalidierung gilt nicht außerhalb des Anwendbarkeitsbereichs (AOA). Aus dem AOA folgt weder, dass Vorhersagen innerhalb genau sind, noch, dass sie außerhalb ungenau sind.</translation>
</message>
<message>
<source>The cut-off for the true skill statistic (TSS; Allouche et al. 2006) was chosen on other folds.</source>
<translation>Der Trennwert für die True Skill Statistic (TSS; Allouche et al. 2006) wurde anhand anderer Folds gewählt.</translation>
</message>
<message>
<source>The design '{name}' was built on different points. Build the design from the same rows, in the same order.</source>
<translation>Das Design '{name}' wurde aus anderen Punkten erstellt. Erstellen Sie es aus denselben Zeilen in derselben Reihenfolge.</translation>
</message>
<message>
<source>The design is built on the {presence_count} presences. The {background_count} background points are then added to its folds.</source>
<translation>Das Design wird aus den {presence_count} Präsenzen erstellt. Die {background_count} Hintergrundpunkte werden danach seinen Folds zugeordnet.</translation>
</message>
<message>
<source>The distributions match, so these folds represent the prediction area.</source>
<translation>Die Verteilungen stimmen überein, daher repräsentieren diese Folds das Vorhersagegebiet.</translation>
</message>
<message>
<source>The easting or longitude, if the samples have no geometry.</source>
<translation>Der Rechtswert oder Längengrad, wenn die Proben keine Geometrie haben.</translation>
</message>
<message>
<source>The ensemble was a weighted mean of {models}, with weights fitted by stacking ({citation}) in a spatial cross-validation within the training rows.</source>
<translation>Das Ensemble war ein gewichtetes Mittel aus {models}; die Gewichte wurden durch Stacking ({citation}) in einer räumlichen Kreuzvalidierung innerhalb der Trainingszeilen geschätzt.</translation>
</message>
<message>
<source>The estimate is for the predictor values of the target rasters. It assumes that their relationship to the response is the same as at the samples, which the samples cannot test, and it excludes any error in the target rasters themselves.</source>
<translation>Die Schätzung gilt für die Prädiktorwerte der Zielraster. Sie nimmt an, dass deren Zusammenhang mit der Zielgröße derselbe ist wie an den Proben, was sich mit den Proben nicht prüfen lässt; Fehler der Zielraster selbst sind nicht enthalten.</translation>
</message>
<message>
<source>The estimate requires at least two classes, but the samples have one. Add samples of another class, or select another RESPONSE.</source>
<translation>Die Schätzung erfordert mindestens zwei Klassen, die Proben haben aber nur eine. Fügen Sie Proben einer anderen Klasse hinzu oder wählen Sie für RESPONSE ein anderes Feld.</translation>
</message>
<message>
<source>The estimate requires at least {min_site_count} sites. Usable sites: {site_count}.</source>
<translation>Die Schätzung erfordert mindestens {min_site_count} Standorte. Verwendbare Standorte: {site_count}.</translation>
</message>
<message>
<source>The estimated RMSE is {percent}% below the RMSE of the mean baseline.</source>
<translation>Der geschätzte RMSE liegt {percent} % unter dem RMSE der Mittelwert-Baseline.</translation>
</message>
<message>
<source>The estimator was {model}.</source>
<translation>Der Schätzer war {model}.</translation>
</message>
<message>
<source>The exponent of distance in inverse distance weighting.</source>
<translation>Der Exponent der Distanz bei der inversen Distanzgewichtung.</translation>
</message>
<message>
<source>The family of the variogram model. auto: the best-fitting family; for a fixed variogram, exponential.</source>
<translation>Der Typ des Variogrammmodells. auto: der am besten passende Typ; bei festem Variogramm exponential.</translation>
</message>
<message>
<source>The field '{requested_name}' already exists, so the new field is named '{name}'.</source>
<translation>Das Feld '{requested_name}' existiert bereits, daher heißt das neue Feld '{name}'.</translation>
</message>
<message>
<source>The field to model. Rows without a value are excluded, and the log counts them.</source>
<translation>Das zu modellierende Feld. Zeilen ohne Wert werden ausgeschlossen und im Protokoll gezählt.</translation>
</message>
<message>
<source>The field with the exclusion radius or the times of '{name}' is missing, so its folds would leak test data into training. Build the folds again.</source>
<translation>Das Feld mit dem Ausschlussradius oder den Zeiten von '{name}' fehlt, daher käme es in den Folds zu Data Leakage. Erstellen Sie die Folds neu.</translation>
</message>
<message>
<source>The field with the sites of '{name}' is missing, so its folds would leak test data into training. Build the folds again.</source>
<translation>Das Feld mit den Standorten von '{name}' fehlt, daher käme es in den Folds zu Data Leakage. Erstellen Sie die Folds neu.</translation>
</message>
<message>
<source>The fields whose autocorrelation range is estimated.</source>
<translation>Die Felder, deren Autokorrelationsreichweite geschätzt wird.</translation>
</message>
<message>
<source>The first group, '{name}', is shown.</source>
<translation>Dargestellt ist die erste Gruppe, '{name}'.</translation>
</message>
<message>
<source>The first row includes the error of model selection: each sample was predicted with stacking weights estimated without its region. It can therefore differ from every candidate's row, even if one candidate has all the weight in the final map.</source>
<translation>Die erste Zeile enthält den Fehler der Modellauswahl: Jede Probe wurde mit Stacking-Gewichten vorhergesagt, die ohne ihre Region geschätzt wurden. Die Zeile kann daher von denen aller Kandidaten abweichen, selbst wenn ein Kandidat in der endgültigen Karte das gesamte Gewicht hat.</translation>
</message>
<message>
<source>The first row is the estimate to report: it weights the held-out predictions to represent the prediction area. The unweighted estimate counts all samples equally. The first row is the better of the two if the prediction area is easier to predict than the held-out samples, and the worse if it is more difficult.</source>
<translation>Die erste Zeile ist die anzugebende Schätzung: Sie gewichtet die Testvorhersagen so, dass sie das Vorhersagegebiet repräsentieren. Die ungewichtete Schätzung zählt alle Proben gleich. Die erste Zeile fällt besser aus, wenn das Vorhersagegebiet leichter vorherzusagen ist als die zurückgehaltenen Proben, und schlechter, wenn es schwieriger ist.</translation>
</message>
<message>
<source>The first {visible_count} of {row_count} rows are shown.</source>
<translation>Angezeigt werden die ersten {visible_count} von {row_count} Zeilen.</translation>
</message>
<message>
<source>The fold field is named '{name}', because '{requested_name}' already exists or is too long for the output format.</source>
<translation>Das Fold-Feld heißt '{name}', weil '{requested_name}' bereits existiert oder für das Ausgabeformat zu lang ist.</translation>
</message>
<message>
<source>The fold sizes are uneven: the largest has {max_count} {subset} and the smallest {min_count}. In Block folds, smaller or Voronoi blocks can reduce the imbalance.</source>
<translation>Die Folds sind ungleich groß: Der größte hat {max_count} {subset}, der kleinste {min_count}. In „Block-Folds“ können kleinere Blöcke oder Voronoi-Blöcke das ausgleichen.</translation>
</message>
<message>
<source>The folds are stratified by this field. A continuous field is divided at its quartiles.</source>
<translation>Die Folds werden nach diesem Feld stratifiziert. Ein stetiges Feld wird an seinen Quartilen geteilt.</translation>
</message>
<message>
<source>The folds exclude {row_count} rows in total, which exceeds the export's limit of {max_count}. Use kNNDM or block folds.</source>
<translation>Die Folds schließen insgesamt {row_count} Zeilen aus, was die Obergrenze des Exports von {max_count} überschreitet. Verwenden Sie kNNDM oder Block-Folds.</translation>
</message>
<message>
<source>The folds must have equal sizes: use block folds.</source>
<translation>Die Folds müssen gleich groß sein: Verwenden Sie Block-Folds.</translation>
</message>
<message>
<source>The folds were built for a RASTER that is smaller than the predictor rasters. Set RASTER again, so that the background is sampled within that raster.</source>
<translation>Die Folds wurden für ein RASTER erstellt, das kleiner ist als die Prädiktorraster. Geben Sie RASTER erneut an, damit der Hintergrund darin gezogen wird.</translation>
</message>
<message>
<source>The function '{name}' was supplied by the user.</source>
<translation>Die Funktion '{name}' war benutzerdefiniert.</translation>
</message>
<message>
<source>The grid covers these polygons and is clipped to them. They are also the prediction area for the Wasserstein distance (W).</source>
<translation>Das Gitter überdeckt diese Polygone und wird auf sie zugeschnitten. Sie sind auch das Vorhersagegebiet für die Wasserstein-Distanz (W).</translation>
</message>
<message>
<source>The grid extends beyond the extent instead of being stretched to fit it.</source>
<translation>Das Gitter ragt über die Ausdehnung hinaus, statt auf sie gestreckt zu werden.</translation>
</message>
<message>
<source>The grid has {nx} × {ny} cells of {width} × {height} m.</source>
<translation>Das Gitter hat {nx} × {ny} Zellen von {width} × {height} m.</translation>
</message>
<message>
<source>The held-out prediction and residual of each row, for each design and model.</source>
<translation>Die Testvorhersage und das Residuum jeder Zeile, für jedes Design und Modell.</translation>
</message>
<message>
<source>The held-out predictions. Select several fields to compare models.</source>
<translation>Die Vorhersagen für zurückgehaltene Zeilen. Wählen Sie mehrere Felder, um Modelle zu vergleichen.</translation>
</message>
<message>
<source>The hexagons measure {size} m between opposite sides.</source>
<translation>Die Sechsecke messen {size} m zwischen gegenüberliegenden Seiten.</translation>
</message>
<message>
<source>The history has no run that wrote a layer. Use Add algorithm.</source>
<translation>Das Protokoll enthält keine Ausführung, die einen Layer geschrieben hat. Verwenden Sie „Algorithmus hinzufügen“.</translation>
</message>
<message>
<source>The importance of the predictors: one number for each, or pairs such as elevation=2. Empty: equal weights.</source>
<translation>Die Wichtigkeit der Prädiktoren: je eine Zahl oder Paare wie elevation=2. Leer: gleiche Gewichte.</translation>
</message>
<message>
<source>The index of {parameter} does not match the index of the other inputs. Align them, or pass an array to match rows by position.</source>
<translation>Der Index von {parameter} passt nicht zum Index der anderen Eingaben. Gleichen Sie sie an oder übergeben Sie ein Array, um die Zeilen nach Position zuzuordnen.</translation>
</message>
<message>
<source>The installed scikit-learn is not usable ({reason}), so a compatible version will be installed in the QGIS profile.</source>
<translation>Das installierte scikit-learn funktioniert nicht ({reason}), daher wird eine kompatible Version im QGIS-Profil installiert.</translation>
</message>
<message>
<source>The integers of '{name}' may be class codes or measurements. Set KIND to classes or to numeric.</source>
<translation>Die Ganzzahlen von '{name}' können Klassencodes oder Messwerte sein. Setzen Sie KIND auf classes oder numeric.</translation>
</message>
<message>
<source>The layer '{name}' contains the response of all samples, but not at their positions, so the held-out rows cannot be removed from it. Replace it with @train, or derive it from @train in a model.</source>
<translation>Der Layer '{name}' enthält die Zielgröße aller Proben, aber nicht an deren Positionen, daher lassen sich die zurückgehaltenen Zeilen nicht daraus entfernen. Ersetzen Sie ihn durch @train oder leiten Sie ihn in einem Modell aus @train ab.</translation>
</message>
<message>
<source>The layer '{name}' contains the samples: {matched_count} of its {feature_count} features are rows of INPUT, and only those are used.</source>
<translation>Der Layer '{name}' enthält die Proben: {matched_count} seiner {feature_count} Objekte sind Zeilen von INPUT, und nur diese werden verwendet.</translation>
</message>
<message>
<source>The layer contains no design. Build folds first, or select a field of fold labels as FOLD_FIELD.</source>
<translation>Der Layer enthält kein Design. Erstellen Sie zuerst Folds oder wählen Sie deren Feld als FOLD_FIELD.</translation>
</message>
<message>
<source>The layer contains no design. Build folds first.</source>
<translation>Der Layer enthält kein Design. Erstellen Sie zuerst Folds.</translation>
</message>
<message>
<source>The layer contains several designs ({names}). Select one as FOLD_FIELD.</source>
<translation>Der Layer enthält mehrere Designs ({names}). Wählen Sie eines als FOLD_FIELD.</translation>
</message>
<message>
<source>The layer has changed since '{name}' was built: {row_count} rows no longer have their stored distance. No distance to the training data has decreased, but the design should be rebuilt.</source>
<translation>Der Layer wurde seit der Erstellung von '{name}' geändert: {row_count} Zeilen haben nicht mehr ihre gespeicherte Distanz. Keine liegt ihren Trainingsdaten näher als zuvor, dennoch sollte das Design neu erstellt werden.</translation>
</message>
<message>
<source>The locations where the model will predict: points, or at least 30 small polygons such as grid cells.</source>
<translation>Die Orte, an denen das Modell vorhersagen soll: Punkte oder mindestens 30 kleine Polygone wie Gitterzellen.</translation>
</message>
<message>
<source>The log reports that a model requires scikit-learn, or that scikit-learn cannot be imported.</source>
<translation>Das Protokoll meldet, dass ein Modell scikit-learn benötigt oder dass scikit-learn nicht importiert werden kann.</translation>
</message>
<message>
<source>The log transform requires a non-negative response. Set TRANSFORM to none.</source>
<translation>Die Log-Transformation erfordert eine nicht negative Zielgröße. Setzen Sie TRANSFORM auf none.</translation>
</message>
<message>
<source>The majority class baseline has an accuracy of {percent}%.</source>
<translation>Die Mehrheitsklassen-Baseline hat eine Genauigkeit von {percent} %.</translation>
</message>
<message>
<source>The map and its error estimate refer to the mean at each position: {row_count} rows are aggregated to {mean_count} means.</source>
<translation>Die Karte und ihr Fehler beziehen sich auf den Mittelwert jeder Position: {row_count} Zeilen ergeben {mean_count} Mittelwerte.</translation>
</message>
<message>
<source>The map covers these polygons. Empty: the cells where all predictor rasters have values.</source>
<translation>Die Karte deckt diese Polygone ab. Leer: die Zellen, in denen alle Prädiktorraster Werte haben.</translation>
</message>
<message>
<source>The map error cannot be estimated from the samples. {cause}</source>
<translation>Der Kartenfehler lässt sich aus den Proben nicht schätzen. {cause}</translation>
</message>
<message>
<source>The map extrapolates far beyond the samples, so the score is likely to be optimistically biased.</source>
<translation>Die Karte extrapoliert weit über die Proben hinaus, daher ist ein optimistisch verzerrtes Gütemaß zu erwarten.</translation>
</message>
<message>
<source>The map values are relative suitabilities from 0 to 1, not probabilities.</source>
<translation>Die Karte zeigt eine relative Eignung von 0 bis 1, keine Wahrscheinlichkeit.</translation>
</message>
<message>
<source>The map was predicted by {model}.</source>
<translation>Die Karte wurde mit folgendem Modell vorhergesagt: {model}.</translation>
</message>
<message>
<source>The map was treated as a domain of the sampled area, which extends beyond it.</source>
<translation>Die Karte wurde als Teilgesamtheit (Domain) des beprobten Gebiets behandelt, das über sie hinausreicht.</translation>
</message>
<message>
<source>The map's exceedance band as a separate layer. It requires an exceedance threshold.</source>
<translation>Der Kanal exceedance der Karte als eigener Layer. Erfordert einen Schwellenwert der Überschreitung.</translation>
</message>
<message>
<source>The map's stated uncertainty</source>
<translation>Von der Karte angegebene Unsicherheit</translation>
</message>
<message>
<source>The maximum proportion of the sites in any one fold.</source>
<translation>Der maximale Anteil der Standorte in einem einzelnen Fold.</translation>
</message>
<message>
<source>The mean error (predicted minus observed), mean absolute error and mean squared error were estimated as area-weighted means under that design (Brus et al. 2011). Their {level}% confidence intervals are Student's t intervals with Hall's (1992) correction for skewness. The RMSE and its bounds are square roots of those of the mean squared error. Errors include any measurement error of the observations.</source>
<translation>Der mittlere Fehler (vorhergesagt minus beobachtet), der mittlere absolute Fehler und der mittlere quadratische Fehler wurden unter diesem Design als flächengewichtete Mittelwerte geschätzt (Brus et al. 2011). Ihre {level}-%-Konfidenzintervalle sind Student-t-Intervalle mit der Schiefekorrektur von Hall (1992). Der RMSE und seine Grenzen sind die Quadratwurzeln der entsprechenden Werte des mittleren quadratischen Fehlers. Die Fehler enthalten etwaige Messfehler der Beobachtungen.</translation>
</message>
<message>
<source>The mean over the whole map is {mean} ({level}% confidence interval {lower_bound} to {upper_bound}).</source>
<translation>Der Mittelwert der gesamten Karte beträgt {mean} ({level}-%-Konfidenzintervall {lower_bound} bis {upper_bound}).</translation>
</message>
<message>
<source>The mean squared error of a zone's mean was its squared bias plus the sum of the error covariances over all pairs of its locations (Wadoux and Heuvelink 2023). Each location's calibrated expected error was divided into bias and variance in the proportion expected by a Gaussian process. The posterior correlation of that process was averaged over a random sample of the locations. The {level}% intervals used Student's t, with degrees of freedom that matched the uncertainty of the estimated RMSE. They are model-based, and exclude any systematic measurement error.</source>
<translation>Der mittlere quadratische Fehler eines Zonenmittelwerts war sein quadrierter Bias plus die Summe der Fehlerkovarianzen über alle Paare von Orten der Zone (Wadoux und Heuvelink 2023). Der kalibrierte erwartete Fehler jedes Orts wurde in dem von einem Gauß-Prozess erwarteten Verhältnis in Bias und Varianz zerlegt. Die A-posteriori-Korrelation dieses Prozesses wurde über eine Zufallsstichprobe der Orte gemittelt. Die {level}-%-Intervalle verwendeten die Student-t-Verteilung, deren Freiheitsgrade der Unsicherheit des geschätzten RMSE entsprachen. Sie sind modellbasiert und enthalten keine systematischen Messfehler.</translation>
</message>
<message>
<source>The median distance from a prediction location to the nearest sample is {median} (Wasserstein distance W = {distance}).</source>
<translation>Der Median der Distanz von einem Vorhersageort zur nächsten Probe beträgt {median} (Wasserstein-Distanz W = {distance}).</translation>
</message>
<message>
<source>The minimum distance between two sites of the same fold. Empty: derived from the number of folds.</source>
<translation>Der Mindestabstand zweier Standorte desselben Folds. Leer: aus der Anzahl der Folds abgeleitet.</translation>
</message>
<message>
<source>The minimum side length of a block. Square blocks are stretched to fill the extent. Empty: about three blocks per fold.</source>
<translation>Die minimale Seitenlänge eines Blocks. Quadratische Blöcke werden gestreckt, bis sie die Ausdehnung füllen. Leer: etwa drei Blöcke pro Fold.</translation>
</message>
<message>
<source>The misclassification rate or RMSE that the target standard error assumes. Empty: 0.5, the worst case, or the RMSE that the map states.</source>
<translation>Die Fehlklassifikationsrate oder der RMSE, von denen der angestrebte Standardfehler ausgeht. Leer: 0,5 (der ungünstigste Fall) oder der von der Karte angegebene RMSE.</translation>
</message>
<message>
<source>The model '{model}' cannot predict KIND {kind}. Select one of: {alternatives}.</source>
<translation>Das Modell '{model}' unterstützt den Wert {kind} für KIND nicht. Wählen Sie aus: {alternatives}.</translation>
</message>
<message>
<source>The model '{model}' is not available.</source>
<translation>Das Modell '{model}' ist nicht verfügbar.</translation>
</message>
<message>
<source>The model '{model}' requires predictors. Set PREDICTORS or PREDICTOR_RASTERS, or select another model.</source>
<translation>Das Modell '{model}' benötigt Prädiktoren. Geben Sie PREDICTORS oder PREDICTOR_RASTERS an, oder wählen Sie ein anderes Modell.</translation>
</message>
<message>
<source>The model '{path}' cannot be opened. Check its path.</source>
<translation>Das Modell '{path}' kann nicht geöffnet werden. Prüfen Sie den Pfad.</translation>
</message>
<message>
<source>The model function returned {value_count} values for {target_count} prediction locations. Return one prediction per location.</source>
<translation>Die Modellfunktion lieferte {value_count} Werte für {target_count} Vorhersageorte. Geben Sie eine Vorhersage pro Ort zurück.</translation>
</message>
<message>
<source>The model is fitted in another tool: use Export folds, then Score predictions.</source>
<translation>Das Modell wird in einem anderen Werkzeug angepasst: Verwenden Sie „Folds exportieren“ und danach „Vorhersagen bewerten“.</translation>
</message>
<message>
<source>The model is slow to fit, or there are many thousands of sites: use kNNDM.</source>
<translation>Die Modellanpassung ist langsam, oder es gibt viele Tausend Standorte: Verwenden Sie kNNDM.</translation>
</message>
<message>
<source>The model is {model}.</source>
<translation>Modell: {model}.</translation>
</message>
<message>
<source>The model requires scikit-learn, which is installed but cannot be imported ({reason}). To repair the installation, run the algorithm 'Install scikit-learn'.</source>
<translation>Das Modell benötigt scikit-learn, das installiert ist, aber nicht importiert werden kann ({reason}). Führen Sie zur Reparatur den Algorithmus „scikit-learn installieren“ aus.</translation>
</message>
<message>
<source>The model requires scikit-learn: run the algorithm 'Install scikit-learn'.</source>
<translation>Das Modell benötigt scikit-learn: Führen Sie den Algorithmus „scikit-learn installieren“ aus.</translation>
</message>
<message>
<source>The model was fitted in another tool, and you need a mask of where its cross-validation error does not apply.</source>
<translation>Das Modell wurde in einem anderen Werkzeug angepasst, und Sie benötigen eine Maske der Flächen, für die sein Kreuzvalidierungsfehler nicht gilt.</translation>
</message>
<message>
<source>The model with the lowest error was {model}.</source>
<translation>Das Modell mit dem kleinsten Fehler war: {model}.</translation>
</message>
<message>
<source>The name of the algorithm's output. Required only if it has several.</source>
<translation>Der Name der Ausgabe des Algorithmus. Nur erforderlich, wenn er mehrere hat.</translation>
</message>
<message>
<source>The neighbourhood size of kriging and IDW, at most 500. Empty: all samples or, above 2,000 positions, the nearest ones and a subsample of the distant ones.</source>
<translation>Die Nachbarschaftsgröße für Kriging und IDW, höchstens 500. Leer: alle Proben oder, bei über 2.000 Positionen, die nächsten und eine Teilstichprobe der entfernten.</translation>
</message>
<message>
<source>The nominal coverage of the confidence intervals. 0.95 is usual for areas.</source>
<translation>Die nominale Überdeckungswahrscheinlichkeit der Konfidenzintervalle. Für Flächen ist 0,95 üblich.</translation>
</message>
<message>
<source>The nominal coverage of the error estimate's confidence interval, and of the prediction intervals.</source>
<translation>Die nominale Überdeckungswahrscheinlichkeit des Konfidenzintervalls der Fehlerschätzung und der Vorhersageintervalle.</translation>
</message>
<message>
<source>The nominal coverage of the error estimate's confidence interval.</source>
<translation>Die nominale Überdeckungswahrscheinlichkeit des Konfidenzintervalls der Fehlerschätzung.</translation>
</message>
<message>
<source>The northing or latitude, if the samples have no geometry.</source>
<translation>Der Hochwert oder Breitengrad, wenn die Proben keine Geometrie haben.</translation>
</message>
<message>
<source>The number of pairs, mean distance and semivariance of each lag bin.</source>
<translation>Paaranzahl, mittlere Distanz und Semivarianz jeder Distanzklasse.</translation>
</message>
<message>
<source>The number of points. Empty: 300, or 30 for infill sampling.</source>
<translation>Die Anzahl der Punkte. Leer: 300, oder 30 bei der Verdichtungsbeprobung.</translation>
</message>
<message>
<source>The number of repetitions of the design, which use consecutive seeds.</source>
<translation>Die Anzahl der Wiederholungen des Designs, mit aufeinanderfolgenden Startwerten.</translation>
</message>
<message>
<source>The number or label of the fold, as stored in the fold field.</source>
<translation>Die Nummer oder Bezeichnung des Folds, wie im Fold-Feld gespeichert.</translation>
</message>
<message>
<source>The numbers of points in the map's classes are not proportional to their areas (chi-squared test, p &lt; 0.001), so INPUT is probably not a simple random sample, and the estimates are probably biased. If it was drawn by class, set SAMPLING to stratified.</source>
<translation>Die Punktanzahlen in den Klassen der Karte sind nicht proportional zu deren Flächen (Chi-Quadrat-Test, p &lt; 0,001). INPUT ist daher vermutlich keine einfache Zufallsstichprobe, und die Schätzwerte sind vermutlich verzerrt. Wenn nach Klassen gezogen wurde, setzen Sie SAMPLING auf stratified.</translation>
</message>
<message>
<source>The observations were raster cells within {polygon_count} polygons.</source>
<translation>Die Beobachtungen waren Rasterzellen in {polygon_count} Polygonen.</translation>
</message>
<message>
<source>The output was not written.</source>
<translation>Die Ausgabe wurde nicht geschrieben.</translation>
</message>
<message>
<source>The package index has no build of scikit-learn for this platform that is compatible with this QGIS's Python {python}, NumPy {numpy} and SciPy {scipy}.</source>
<translation>Der Paketindex enthält für diese Plattform kein scikit-learn, das mit Python {python}, NumPy {numpy} und SciPy {scipy} dieser QGIS-Installation kompatibel ist.</translation>
</message>
<message>
<source>The parameter '{name}' of '{algorithm}'</source>
<translation>Der Parameter '{name}' von '{algorithm}'</translation>
</message>
<message>
<source>The parameter values of one run as JSON, or a list of runs that each have the keys algorithm and inputs. Each reference to the samples becomes the fold's training layer. @train and @test name the training and test layers explicitly.</source>
<translation>Die Parameterwerte einer Ausführung als JSON oder eine Liste von Ausführungen mit jeweils den Schlüsseln algorithm und inputs. Jeder Verweis auf die Proben wird durch den Trainingslayer des Folds ersetzt. @train und @test bezeichnen den Trainings- und den Testlayer ausdrücklich.</translation>
</message>
<message>
<source>The parameters of '{algorithm}' are invalid: {reason}</source>
<translation>Die Parameter von '{algorithm}' sind ungültig: {reason}</translation>
</message>
<message>
<source>The points of a probability sample, as a layer or a table with coordinates.</source>
<translation>Die Punkte einer Wahrscheinlichkeitsstichprobe, als Layer oder als Tabelle mit Koordinaten.</translation>
</message>
<message>
<source>The points on MAP represent {area} ha, but MAP has only {map_area} ha. Keep the points that are outside MAP in INPUT, even without observations, and check the CRS of MAP.</source>
<translation>Die Punkte auf MAP repräsentieren {area} ha, MAP hat aber nur {map_area} ha. Belassen Sie die Punkte außerhalb von MAP in INPUT, auch ohne Beobachtungen, und prüfen Sie das KBS von MAP.</translation>
</message>
<message>
<source>The points were selected purposively, by convenience or by infill sampling, or were used for training: use Map with error estimate.</source>
<translation>Die Punkte wurden bewusst, nach Erreichbarkeit oder durch Verdichtungsbeprobung ausgewählt oder zum Training verwendet: Verwenden Sie „Karte mit Fehlerschätzung“.</translation>
</message>
<message>
<source>The polygons contain {cell_count} cells, of which {sampled_count} are used: at most {max_cell_count} per polygon.</source>
<translation>Die Polygone enthalten {cell_count} Zellen, von denen {sampled_count} verwendet werden: höchstens {max_cell_count} pro Polygon.</translation>
</message>
<message>
<source>The prediction area is defined by several parameters: {kinds}. Set only one of them.</source>
<translation>Das Vorhersagegebiet ist durch mehrere Parameter festgelegt: {kinds}. Geben Sie nur einen davon an.</translation>
</message>
<message>
<source>The prediction area lies within the sampled region: the error estimate is then pessimistically biased.</source>
<translation>Das Vorhersagegebiet liegt innerhalb der beprobten Region: Die Fehlerschätzung ist dann pessimistisch verzerrt.</translation>
</message>
<message>
<source>The prediction area stored with the folds is used.</source>
<translation>Das Vorhersagegebiet ist dasjenige, für das die Folds erstellt wurden.</translation>
</message>
<message>
<source>The prediction grid has no values for the fields {names}. Provide these predictors as PREDICTOR_RASTERS or TARGET_RASTERS, or predict at TARGETS.</source>
<translation>Das Vorhersagegitter hat keine Werte für die Felder {names}. Geben Sie diese Prädiktoren als PREDICTOR_RASTERS oder TARGET_RASTERS an oder sagen Sie an TARGETS vorher.</translation>
</message>
<message>
<source>The prediction grid has no values for the fields {names}. Provide these predictors as PREDICTOR_RASTERS, or predict at TARGETS.</source>
<translation>Ein Gitter hat keine Werte für die Felder {names}. Geben Sie sie als PREDICTOR_RASTERS an oder sagen Sie an TARGETS vorher.</translation>
</message>
<message>
<source>The prediction locations, once per group, with a field for each raster band.</source>
<translation>Die Vorhersageorte, einmal pro Gruppe, mit einem Feld für jeden Rasterkanal.</translation>
</message>
<message>
<source>The predictions are not classes of '{name}', which are: {classes}.</source>
<translation>Die Vorhersagen sind keine Klassen von '{name}'. Die Klassen sind: {classes}.</translation>
</message>
<message>
<source>The predictions are not probabilities. Rescale them to the range 0 to 1.</source>
<translation>Die Vorhersagen sind keine Wahrscheinlichkeiten. Skalieren Sie sie auf den Bereich von 0 bis 1.</translation>
</message>
<message>
<source>The predictor '{name}' contains integers from {minimum} to {maximum} that could be class codes or measurements. Add the predictor to CATEGORICAL or CONTINUOUS.</source>
<translation>Der Prädiktor '{name}' enthält Ganzzahlen von {minimum} bis {maximum}, die Klassencodes oder Messwerte sein könnten. Nennen Sie ihn in CATEGORICAL oder in CONTINUOUS.</translation>
</message>
<message>
<source>The predictor '{name}' has the categories {categories}, but its band in TARGET_RASTERS has the class names {class_names}. Label the band's classes with those categories, or store the band's codes in the field.</source>
<translation>Der Prädiktor '{name}' hat die Kategorien {categories}, sein Kanal in TARGET_RASTERS hat aber die Klassennamen {class_names}. Beschriften Sie die Klassen des Kanals mit diesen Kategorien oder speichern Sie die Codes des Kanals im Feld.</translation>
</message>
<message>
<source>The predictor '{name}' has {level_count} categories, which exceeds the limit of {max_level_count}. Merge categories, or add the predictor to EXCLUDE_PREDICTORS.</source>
<translation>Der Prädiktor '{name}' hat {level_count} Kategorien, zulässig sind höchstens {max_level_count}. Fassen Sie Kategorien zusammen oder nennen Sie ihn in EXCLUDE_PREDICTORS.</translation>
</message>
<message>
<source>The predictor '{name}' has {level_count} distinct integers at the samples, which suggests class codes, but TARGETS has {unsampled_count} other values. Add the predictor to CATEGORICAL or CONTINUOUS.</source>
<translation>Der Prädiktor '{name}' hat an den Proben {level_count} verschiedene Ganzzahlen, wie Klassencodes, aber TARGETS hat {unsampled_count} weitere Werte. Nennen Sie ihn in CATEGORICAL oder in CONTINUOUS.</translation>
</message>
<message>
<source>The predictors are not used: only the models {models} support predictors.</source>
<translation>Die Prädiktoren werden nicht verwendet: Nur {models} nutzen sie.</translation>
</message>
<message>
<source>The predictors are read from TARGET_RASTERS as follows: {pairs}.</source>
<translation>Die Prädiktoren werden wie folgt aus TARGET_RASTERS gelesen: {pairs}.</translation>
</message>
<message>
<source>The predictors have no effect in geographic space. Set SPACE to predictors, or unset the predictor parameters.</source>
<translation>Die Prädiktoren hätten keine Wirkung. Setzen Sie SPACE auf predictors oder entfernen Sie die Prädiktoren.</translation>
</message>
<message>
<source>The predictors were {names}.</source>
<translation>Die Prädiktoren waren {names}.</translation>
</message>
<message>
<source>The probability of misclassification was regressed on the predicted class probabilities and the distance in predictor space, and averaged over the prediction area.</source>
<translation>Die Fehlklassifikationswahrscheinlichkeit wurde auf die vorhergesagten Klassenwahrscheinlichkeiten und die Distanz im Prädiktorraum regressiert und über das Vorhersagegebiet gemittelt.</translation>
</message>
<message>
<source>The probability of misclassification was regressed on the predicted class probabilities, the classes of the nearest samples and any distance in predictor space, and averaged over the prediction area.</source>
<translation>Die Fehlklassifikationswahrscheinlichkeit wurde auf die vorhergesagten Klassenwahrscheinlichkeiten, die Klassen der nächsten Proben und eine etwaige Distanz im Prädiktorraum regressiert und über das Vorhersagegebiet gemittelt.</translation>
</message>
<message>
<source>The random forest ({citation}) had {tree_count} scikit-learn trees ({library_citation}), each fitted to a bootstrap sample.</source>
<translation>Der Random Forest ({citation}) bestand aus {tree_count} scikit-learn-Bäumen ({library_citation}), die jeweils an eine Bootstrap-Stichprobe angepasst wurden.</translation>
</message>
<message>
<source>The random seed was {seed}.</source>
<translation>Der Zufallsstartwert war {seed}.</translation>
</message>
<message>
<source>The range depends on direction (anisotropy): {min_range} m towards {min_azimuth}°, and {max_range} m towards {max_azimuth}°. Base the block size on the longer range.</source>
<translation>Die Reichweite ist richtungsabhängig (Anisotropie): {min_range} m in Richtung {min_azimuth}° und {max_range} m in Richtung {max_azimuth}°. Richten Sie die Blockgröße nach der größeren Reichweite.</translation>
</message>
<message>
<source>The raster from whose classes the points were drawn, if that is not the map. A layer from Draw sample locations records its own strata.</source>
<translation>Das Raster, aus dessen Klassen die Punkte gezogen wurden, falls es nicht die Karte ist. In einem Layer aus „Stichprobenpunkte ziehen“ sind die Schichten gespeichert.</translation>
</message>
<message>
<source>The raster map to validate, categorical or continuous.</source>
<translation>Die zu validierende Rasterkarte, kategorial oder stetig.</translation>
</message>
<message>
<source>The rasters {names} have no area in common. Check their extents and CRSs, and merge tiles of one variable into one raster.</source>
<translation>Die Raster {names} haben keine gemeinsame Fläche. Prüfen Sie Ausdehnung und KBS und verschmelzen Sie Kacheln derselben Variablen zu einem Raster.</translation>
</message>
<message>
<source>The reference value of each point: a class name or code, a measurement, or 1 for presence and 0 for absence.</source>
<translation>Der Referenzwert jedes Punkts: ein Klassenname oder -code, ein Messwert oder 1 für Präsenz und 0 für Absenz.</translation>
</message>
<message>
<source>The reference values. For probabilities, 1 for presence and 0 for absence.</source>
<translation>Die Referenzwerte. Bei Wahrscheinlichkeiten 1 für Präsenz und 0 für Absenz.</translation>
</message>
<message>
<source>The remaining points of each stratum represent its whole area. The estimates are biased if the missing points differ from them, for example by being harder to reach or to interpret.</source>
<translation>Die verbleibenden Punkte jeder Schicht repräsentieren deren gesamte Fläche. Die Schätzwerte sind verzerrt, wenn sich die fehlenden Punkte von ihnen unterscheiden, etwa weil sie schwerer zu erreichen oder zu interpretieren sind.</translation>
</message>
<message>
<source>The repetition of the design, counted from 1.</source>
<translation>Die Wiederholung des Designs, ab 1 gezählt.</translation>
</message>
<message>
<source>The report has no plots, because matplotlib is not installed.</source>
<translation>Der Bericht enthält keine Diagramme, da matplotlib nicht installiert ist.</translation>
</message>
<message>
<source>The requested number of folds. It is reduced if there are fewer blocks or sites.</source>
<translation>Die gewünschte Anzahl der Folds. Sie wird verringert, wenn es weniger Blöcke oder Standorte gibt.</translation>
</message>
<message>
<source>The residuals are spatially clustered (Moran's I = {morans_i}), so the pooled RMSE can understate the error in some regions. Inspect the residual map.</source>
<translation>Die Residuen sind räumlich geclustert (Morans I = {morans_i}), daher kann der gepoolte RMSE den Fehler in manchen Regionen unterschätzen. Prüfen Sie die Residuenkarte.</translation>
</message>
<message>
<source>The rows that the design excludes from this fold's training set, or that have no fold.</source>
<translation>Die Zeilen, die das Design aus der Trainingsmenge dieses Folds ausschließt oder die keinen Fold haben.</translation>
</message>
<message>
<source>The run ran out of memory. Close other programs, or reduce the number of samples or prediction locations.</source>
<translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme oder verringern Sie die Anzahl der Proben oder Vorhersageorte.</translation>
</message>
<message>
<source>The run was cancelled, and no output was written.</source>
<translation>Die Ausführung wurde abgebrochen, und es wurde nichts geschrieben.</translation>
</message>
<message>
<source>The same data and seed produce the same result, in any row order.</source>
<translation>Gleiche Daten und gleicher Startwert ergeben bei jeder Zeilenreihenfolge dasselbe Ergebnis.</translation>
</message>
<message>
<source>The sample has {point_count} points instead of {total}, because MAP has too few valid cells.</source>
<translation>Die Stichprobe hat {point_count} statt {total} Punkte, weil MAP zu wenige gültige Zellen hat.</translation>
</message>
<message>
<source>The sample size assumes a misclassification rate of {rate}.</source>
<translation>Der Stichprobenumfang geht von einer Fehlklassifikationsrate von {rate} aus.</translation>
</message>
<message>
<source>The sample size assumes an RMSE of {rmse}.</source>
<translation>Der Stichprobenumfang geht von einem RMSE von {rmse} aus.</translation>
</message>
<message>
<source>The sample size assumes the worst case, a misclassification rate of 0.5. A lower ANTICIPATED_ERROR reduces it.</source>
<translation>Der Stichprobenumfang geht vom ungünstigsten Fall aus, einer Fehlklassifikationsrate von 0,5. Ein kleinerer Wert für ANTICIPATED_ERROR verringert ihn.</translation>
</message>
<message>
<source>The sample size was set for a standard error of {standard_error} in the overall accuracy or mean error.</source>
<translation>Der Stichprobenumfang wurde für einen Standardfehler der Gesamtgenauigkeit bzw. des mittleren Fehlers von {standard_error} festgelegt.</translation>
</message>
<message>
<source>The sample was drawn from only a part of MAP. All estimates and areas apply to that part; the whole map has {map_area} ha.</source>
<translation>Die Stichprobe wurde nur aus einem Teil von MAP gezogen. Alle Schätzwerte und Flächen gelten für diesen Teil; die gesamte Karte umfasst {map_area} ha.</translation>
</message>
<message>
<source>The sampled classes of '{name}' are: {names}.</source>
<translation>Die beprobten Klassen von '{name}' sind: {names}.</translation>
</message>
<message>
<source>The samples are clustered, and you need the error of the map from a small number of model fits.</source>
<translation>Die Proben sind geclustert, und Sie benötigen den Fehler der Karte aus wenigen Modellanpassungen.</translation>
</message>
<message>
<source>The samples are clustered: the error estimate can be as low as half the true error.</source>
<translation>Die Proben sind geclustert: Die Fehlerschätzung kann dann nur halb so groß sein wie der wahre Fehler.</translation>
</message>
<message>
<source>The samples are farther from each other than from the prediction locations, so the score is likely to be pessimistically biased.</source>
<translation>Die Proben sind voneinander weiter entfernt als von den Vorhersageorten, daher ist ein pessimistisch verzerrtes Gütemaß zu erwarten.</translation>
</message>
<message>
<source>The samples are random or evenly distributed and you need the error of their map: blocks overestimate it.</source>
<translation>Die Proben sind zufällig oder gleichmäßig verteilt, und Sie benötigen den Fehler ihrer Karte: Blöcke überschätzen ihn.</translation>
</message>
<message>
<source>The samples are random or evenly distributed over the prediction area.</source>
<translation>Die Proben sind zufällig oder gleichmäßig über das Vorhersagegebiet verteilt.</translation>
</message>
<message>
<source>The samples cannot be transformed to {crs}, the CRS of the algorithm's extent. Specify the extent in the CRS of the samples.</source>
<translation>Die Proben lassen sich nicht nach {crs} transformieren, dem KBS der Ausdehnung des Algorithmus. Geben Sie die Ausdehnung im KBS der Proben an.</translation>
</message>
<message>
<source>The samples cover the map in geographic space but not in predictor space, so folds that match only geographic distances produce an optimistically biased score. 'Map with error estimate' accounts for this difference.</source>
<translation>Die Proben decken die Karte im geografischen Raum ab, aber nicht im Prädiktorraum. Folds, die nur geografische Distanzen angleichen, ergeben daher ein optimistisch verzerrtes Gütemaß. „Karte mit Fehlerschätzung“ berücksichtigt das.</translation>
</message>
<message>
<source>The samples cover the prediction area well, so large test-to-training distances would overestimate the error.</source>
<translation>Die Proben decken das Vorhersagegebiet gut ab, daher würden große Distanzen zwischen Test und Training den Fehler überschätzen.</translation>
</message>
<message>
<source>The sampling units were map cells, drawn with replacement and with probability proportional to their area on the WGS 84 ellipsoid.</source>
<translation>Die Stichprobeneinheiten waren Kartenzellen, gezogen mit Zurücklegen und mit einer Wahrscheinlichkeit proportional zu ihrer Fläche auf dem Ellipsoid WGS 84.</translation>
</message>
<message>
<source>The sampling units were map cells, drawn without replacement.</source>
<translation>Die Stichprobeneinheiten waren Kartenzellen, gezogen ohne Zurücklegen.</translation>
</message>
<message>
<source>The score is based on only {row_count} rows. The omitted rows are usually the hardest to predict, so it probably understates the error of a complete map.</source>
<translation>Das Gütemaß beruht auf nur {row_count} Zeilen. Die ausgelassenen Zeilen sind meist am schwersten vorherzusagen, daher unterschätzt es vermutlich den Fehler einer vollständigen Karte.</translation>
</message>
<message>
<source>The score is computed against the mean at each position. Against individual rows, the RMSE is {rmse}.</source>
<translation>Das gilt gegenüber dem Mittelwert jeder Position. Gegenüber einzelnen Zeilen beträgt der RMSE {rmse}.</translation>
</message>
<message>
<source>The score is the mean of {repeat_count} repeats, whose standard deviation is {standard_deviation}.</source>
<translation>Das ist der Mittelwert aus {repeat_count} Wiederholungen mit der Standardabweichung {standard_deviation}.</translation>
</message>
<message>
<source>The score remains optimistically biased: up to {excess}% of the samples are still closer to their training data than the prediction locations are, and {fold_count} folds are limited by MIN_TRAIN. Decrease MIN_TRAIN, or restrict the prediction area to the sampled region.</source>
<translation>Das Gütemaß bleibt optimistisch verzerrt: Bis zu {excess} % der Proben liegen ihren Trainingsdaten noch näher als die Vorhersageorte, und {fold_count} Folds sind durch MIN_TRAIN begrenzt. Verringern Sie MIN_TRAIN oder kartieren Sie nur das Gebiet nahe den Proben.</translation>
</message>
<message>
<source>The scored rows may not represent the prediction area.</source>
<translation>Die bewerteten Zeilen sind möglicherweise nicht repräsentativ für das Vorhersagegebiet.</translation>
</message>
<message>
<source>The scores are valid only if no row was used to train the model that predicted it.</source>
<translation>Die Gütemaße sind nur gültig, wenn keine Zeile zum Training des Modells diente, das sie vorhergesagt hat.</translation>
</message>
<message>
<source>The scores assume that all rows have equal weights, so they are biased for a stratified sample of a map. For a probability sample, use Validate a map with independent samples (validatemap; validate_map in Python).</source>
<translation>Die Gütemaße setzen gleiche Gewichte aller Zeilen voraus und sind daher für eine geschichtete Stichprobe einer Karte verzerrt. Verwenden Sie für eine Wahrscheinlichkeitsstichprobe „Karte mit unabhängigen Proben validieren“ (validatemap; in Python validate_map).</translation>
</message>
<message>
<source>The second repeat has the same folds as the first, so it is redundant. Set REPEATS to 1.</source>
<translation>Die zweite Wiederholung hat dieselben Folds wie die erste und ist daher redundant. Setzen Sie REPEATS auf 1.</translation>
</message>
<message>
<source>The sill minus the nugget, in squared units of the response.</source>
<translation>Sill minus Nugget, in quadrierten Einheiten der Zielgröße.</translation>
</message>
<message>
<source>The sites are clustered, so near neighbours remain in the training set: use kNNDM or NNDM.</source>
<translation>Die Standorte sind geclustert, sodass nahe Nachbarn in der Trainingsmenge bleiben: Verwenden Sie kNNDM oder NNDM.</translation>
</message>
<message>
<source>The space in which test and prediction distances are matched. geographic: between locations. predictors: between the standardised predictor values.</source>
<translation>Der Raum, in dem Test- und Vorhersagedistanzen angeglichen werden. geographic: zwischen Orten. predictors: zwischen den standardisierten Prädiktorwerten.</translation>
</message>
<message>
<source>The space-time design '{name}' treats background points as samples, which can inflate the score. Build the design on the presences only, and set PREDICTOR_RASTERS to generate background points. Alternatively, build another design with PRESENCE set to '{response}'.</source>
<translation>Das Raum-Zeit-Design '{name}' behandelt Hintergrundpunkte als Proben, was das Gütemaß überhöhen kann. Erstellen Sie es nur aus den Präsenzen und geben Sie PREDICTOR_RASTERS an, damit der Hintergrund gezogen wird. Oder erstellen Sie ein anderes Design mit '{response}' als PRESENCE.</translation>
</message>
<message>
<source>The squared error that a Gaussian process ({citation}) expected of each prediction was calibrated against the held-out squared errors by log-linear ridge regression, and averaged over the prediction area. The {level}% prediction intervals are weighted quantiles of the held-out errors, scaled by their expected magnitude.</source>
<translation>Der quadratische Fehler, den ein Gauß-Prozess ({citation}) für jede Vorhersage erwartete, wurde durch log-lineare Ridge-Regression an den quadrierten Testfehlern kalibriert und über das Vorhersagegebiet gemittelt. Die {level}-%-Vorhersageintervalle sind gewichtete Quantile der Testfehler, skaliert mit ihrer erwarteten Größe.</translation>
</message>
<message>
<source>The squared error was regressed on the prediction and the distance in predictor space by log-linear ridge regression, and averaged over the prediction area. The {level}% prediction intervals are weighted quantiles of the held-out errors, scaled by their expected magnitude.</source>
<translation>Der quadratische Fehler wurde durch log-lineare Ridge-Regression auf die Vorhersage und die Distanz im Prädiktorraum regressiert und über das Vorhersagegebiet gemittelt. Die {level}-%-Vorhersageintervalle sind gewichtete Quantile der Testfehler, skaliert mit ihrer erwarteten Größe.</translation>
</message>
<message>
<source>The standard error of the overall accuracy, such as 0.02, or of a continuous map's mean error, in its units. The sample size is computed from it.</source>
<translation>Der Standardfehler der Gesamtgenauigkeit, etwa 0,02, oder des mittleren Fehlers einer stetigen Karte, in deren Einheiten. Daraus wird der Stichprobenumfang berechnet.</translation>
</message>
<message>
<source>The step '{step}' of the model '{model}'</source>
<translation>Der Schritt '{step}' des Modells '{model}'</translation>
</message>
<message>
<source>The strata were compact parts of the area, of nearly equal size.</source>
<translation>Die Schichten waren kompakte, nahezu gleich große Teile des Gebiets.</translation>
</message>
<message>
<source>The strata were intervals between quantiles of the mapped values.</source>
<translation>Die Schichten waren Intervalle zwischen Quantilen der kartierten Werte.</translation>
</message>
<message>
<source>The strata were the map's classes.</source>
<translation>Die Schichten waren die Klassen der Karte.</translation>
</message>
<message>
<source>The style of {parameter} was not saved as {default_name}, which another dataset would also load. The style was saved as {name}: apply it with Load Style, or specify another file name.</source>
<translation>Der Stil von {parameter} wurde nicht als {default_name} gespeichert, da auch ein anderer Datensatz ihn laden würde. Er liegt in {name}: Wenden Sie ihn mit „Stil laden“ an oder wählen Sie einen anderen Dateinamen.</translation>
</message>
<message>
<source>The test set of the fold.</source>
<translation>Die Testmenge des Folds.</translation>
</message>
<message>
<source>The training set of the fold.</source>
<translation>Die Trainingsmenge des Folds.</translation>
</message>
<message>
<source>The value is censored, beyond the limit of detection, and omitting such values would bias the map. Substitute a number, such as half of a lower limit.</source>
<translation>Das ist ein zensierter Wert jenseits der Nachweisgrenze, und das Weglassen solcher Werte würde die Karte verzerren. Setzen Sie eine Zahl ein, etwa die Hälfte einer unteren Grenze.</translation>
</message>
<message>
<source>The value of each band at each sample is added to the exported data.</source>
<translation>Der Wert jedes Kanals an jeder Probe wird den exportierten Daten hinzugefügt.</translation>
</message>
<message>
<source>The values were sampled from a final map at its own training points: that measures the training error. The rows are a stratified sample of a map: these scores assume equal weights, so use Validate a map with independent samples.</source>
<translation>Die Werte wurden aus einer fertigen Karte an deren eigenen Trainingspunkten abgetastet: Das misst den Trainingsfehler. Die Zeilen sind eine geschichtete Stichprobe einer Karte: Diese Gütemaße setzen gleiche Gewichte voraus, verwenden Sie daher „Karte mit unabhängigen Proben validieren“.</translation>
</message>
<message>
<source>The variance of a stratum with one point was replaced by its upper bound.</source>
<translation>Die Varianz einer Schicht mit nur einem Punkt wurde durch ihre Obergrenze ersetzt.</translation>
</message>
<message>
<source>The variogram family of the fit to all samples was: {names}.</source>
<translation>Der Variogrammtyp der Anpassung an alle Proben war: {names}.</translation>
</message>
<message>
<source>The variogram is fitted up to this distance. Empty: a third of the diagonal of the samples' extent.</source>
<translation>Das Variogramm wird bis zu dieser Distanz angepasst. Leer: ein Drittel der Diagonale der Probenausdehnung.</translation>
</message>
<message>
<source>The variogram is flat (pure nugget), so the predictions are close to the sample mean. Add predictors, or sample more densely.</source>
<translation>Das Variogramm ist flach (reiner Nugget-Effekt), daher liegen die Vorhersagen nahe am Stichprobenmittel. Ergänzen Sie Prädiktoren oder beproben Sie dichter.</translation>
</message>
<message>
<source>The variogram uses {subsample_size} of the {position_count} positions, drawn at random.</source>
<translation>Das Variogramm verwendet {subsample_size} zufällig gezogene der {position_count} Positionen.</translation>
</message>
<message>
<source>The weights of {model_count} candidate models were estimated from held-out predictions by stacking ({citation}). The models with a positive weight were: {models}. For validation, the weights were re-estimated without the region of each held-out sample.</source>
<translation>Die Gewichte von {model_count} Kandidatenmodellen wurden durch Stacking ({citation}) aus Testvorhersagen geschätzt. Ein positives Gewicht hatten: {models}. Zur Validierung wurden die Gewichte ohne die Region der jeweils zurückgehaltenen Probe neu geschätzt.</translation>
</message>
<message>
<source>The zonal statistics count all prediction locations equally, and have no areas or totals. If each location represents a square cell, set CELL_SIZE.</source>
<translation>Die Zonenstatistik zählt alle Vorhersageorte gleich und enthält weder Flächen noch Summen. Wenn jeder Ort eine quadratische Zelle repräsentiert, setzen Sie CELL_SIZE.</translation>
</message>
<message>
<source>The zonal statistics describe the map, and its errors can bias them. For unbiased class areas with confidence intervals, use Draw sample locations (drawsample) and Validate a map with independent samples (validatemap).</source>
<translation>Die Zonenstatistik beschreibt die Karte und kann durch deren Fehler verzerrt sein. Verwenden Sie für unverzerrte Klassenflächen mit Konfidenzintervallen „Stichprobenpunkte ziehen“ (drawsample) und „Karte mit unabhängigen Proben validieren“ (validatemap).</translation>
</message>
<message>
<source>The zone around each test site that contains no training samples.</source>
<translation>Die Zone um jeden Teststandort, die keine Trainingsproben enthält.</translation>
</message>
<message>
<source>The zones with the fields area_ha, mean and total, the confidence bounds of the mean and the total, and the proportion outside the area of applicability. The last row describes the whole map, and has 'map' in the field 'scope'.</source>
<translation>Die Zonen mit den Feldern area_ha, mean und total, den Konfidenzgrenzen von Mittelwert und Summe und dem Anteil außerhalb des Anwendbarkeitsbereichs. Die letzte Zeile beschreibt die gesamte Karte und hat im Feld 'scope' den Wert 'map'.</translation>
</message>
<message>
<source>The {level}% confidence interval is based on a leave-one-region-out jackknife (Efron and Stein 1981). Its width was calibrated on maps whose true error is known.</source>
<translation>Das {level}-%-Konfidenzintervall beruht auf einem Leave-One-Region-Out-Jackknife (Efron und Stein 1981). Seine Breite wurde an Karten mit bekanntem wahrem Fehler kalibriert.</translation>
</message>
<message>
<source>The {level}% confidence intervals are from a jackknife (Efron and Stein 1981) that omitted each of {group_count} groups of samples in turn.</source>
<translation>Die {level}-%-Konfidenzintervalle stammen aus einem Jackknife (Efron und Stein 1981), bei dem jede von {group_count} Probengruppen einmal ausgelassen wurde.</translation>
</message>
<message>
<source>The {level}% confidence intervals of areas and of the overall accuracy are score intervals for a weighted sum of proportions (Martín Andrés et al. 2012). Those of user's and producer's accuracies combine score intervals by the method of variance estimates recovery (Donner and Zou 2012).</source>
<translation>Die {level}-%-Konfidenzintervalle der Flächen und der Gesamtgenauigkeit sind Score-Intervalle für eine gewichtete Summe von Anteilen (Martín Andrés et al. 2012). Die der Nutzer- und Produzentengenauigkeit kombinieren Score-Intervalle nach der Method of Variance Estimates Recovery (Donner und Zou 2012).</translation>
</message>
<message>
<source>The {row_count} samples formed {site_count} sites, each of which was held out as a unit.</source>
<translation>Die {row_count} Proben bildeten {site_count} Standorte, die jeweils als Einheit zurückgehalten wurden.</translation>
</message>
<message>
<source>The {tree_count} extremely randomised trees ({citation}) used the coordinates along four directions ({coordinates_citation}), in addition to any predictors.</source>
<translation>Die {tree_count} Extremely Randomised Trees ({citation}) verwendeten neben etwaigen Prädiktoren die Koordinaten entlang von vier Richtungen ({coordinates_citation}).</translation>
</message>
<message>
<source>There are no predictions for design '{design}', model '{model}' and repeat {repeat}. The designs are {designs}, and the models are {models}.</source>
<translation>Für Design '{design}', Modell '{model}' und Wiederholung {repeat} gibt es keine Vorhersagen. Die Designs sind {designs}, die Modelle {models}.</translation>
</message>
<message>
<source>There are {site_count} polygon or multi-position sites, but this method supports at most {max_count}. Use block or location folds on points.</source>
<translation>Es gibt {site_count} Standorte aus Polygonen oder mehreren Positionen, diese Methode unterstützt aber höchstens {max_count}. Verwenden Sie Block-Folds oder Standort-Folds mit Punkten.</translation>
</message>
<message>
<source>These fields are functions of the response, so they are NULL in the test layer: {names}.</source>
<translation>Diese Felder sind Funktionen der Zielgröße und daher im Testlayer NULL: {names}.</translation>
</message>
<message>
<source>These samples were the presences.</source>
<translation>Diese Proben waren die Präsenzen.</translation>
</message>
<message>
<source>They were assigned at random to {k} folds (Wadoux et al. 2021).</source>
<translation>Sie wurden zufällig {k} Folds zugeordnet (Wadoux et al. 2021).</translation>
</message>
<message>
<source>They were divided into {k} folds by k-means clustering on {features}.</source>
<translation>Sie wurden durch k-Means-Clustering nach {features} in {k} Folds aufgeteilt.</translation>
</message>
<message>
<source>They were divided into {k} folds in which no two sites were closer than {radius} m.</source>
<translation>Sie wurden in {k} Folds aufgeteilt, in denen keine zwei Standorte näher als {radius} m beieinanderlagen.</translation>
</message>
<message>
<source>They were divided into {k} folds of mutually distant sites.</source>
<translation>Sie wurden in {k} Folds aus voneinander entfernten Standorten aufgeteilt.</translation>
</message>
<message>
<source>They were divided into {k} folds, as specified in '{field}'.</source>
<translation>Sie wurden gemäß '{field}' in {k} Folds aufgeteilt.</translation>
</message>
<message>
<source>They were grouped into spatial blocks, which were assigned to {k} folds (Roberts et al. 2017; Valavi et al. 2019).</source>
<translation>Sie wurden zu räumlichen Blöcken gruppiert, die {k} Folds zugeordnet wurden (Roberts et al. 2017; Valavi et al. 2019).</translation>
</message>
<message>
<source>They were grouped into {block_count} spatial blocks (shape: {shape}; median side {block_scale} m), which were assigned to {k} folds ({assignment} assignment; Roberts et al. 2017; Valavi et al. 2019).</source>
<translation>Sie wurden zu {block_count} räumlichen Blöcken gruppiert (Form: {shape}; Median der Seitenlänge {block_scale} m), die {k} Folds zugeordnet wurden (Zuordnung: {assignment}; Roberts et al. 2017; Valavi et al. 2019).</translation>
</message>
<message>
<source>They were not corrected for the errors of the map.</source>
<translation>Sie wurden nicht um die Fehler der Karte korrigiert.</translation>
</message>
<message>
<source>This design has no fold polygons, so BLOCKS was not written.</source>
<translation>Dieses Design hat keine Fold-Polygone, daher wurde BLOCKS nicht geschrieben.</translation>
</message>
<message>
<source>This design has {k} folds. The median distance from a test sample to the nearest training sample is {median}.</source>
<translation>Dieses Design hat {k} Folds. Der Median der Distanz von einer Testprobe zur nächsten Trainingsprobe beträgt {median}.</translation>
</message>
<message>
<source>This design matches the prediction area, so the confidence interval applies to the map.</source>
<translation>Dieses Design passt zum Vorhersagegebiet, daher gilt das Konfidenzintervall für die Karte.</translation>
</message>
<message>
<source>This design stores each background point in the fold of its nearest presence, which inflates the scores of local models. Build the folds again before you use the design in another tool.</source>
<translation>Dieses Design speichert jeden Hintergrundpunkt im Fold seiner nächsten Präsenz, was die Gütemaße lokaler Modelle überhöht. Erstellen Sie die Folds neu, bevor Sie sie in einem anderen Werkzeug verwenden.</translation>
</message>
<message>
<source>This design's test distances are longer than those of the prediction area, so the score is pessimistically biased.</source>
<translation>Die Testdistanzen dieses Designs sind länger als die Distanzen des Vorhersagegebiets, daher ist das Gütemaß pessimistisch verzerrt.</translation>
</message>
<message>
<source>This design's test distances are shorter than those of the prediction area, so the score is optimistically biased.</source>
<translation>Die Testdistanzen dieses Designs sind kürzer als die Distanzen des Vorhersagegebiets, daher ist das Gütemaß optimistisch verzerrt.</translation>
</message>
<message>
<source>This text is not a JSON list of runs that each have the keys algorithm and inputs. Correct it to return to the list.</source>
<translation>Dieser Text ist keine JSON-Liste von Ausführungen mit jeweils den Schlüsseln algorithm und inputs. Korrigieren Sie ihn, um zur Liste zurückzukehren.</translation>
</message>
<message>
<source>This validation assigns the background points of '{name}' to random folds, instead of the stored folds.</source>
<translation>Diese Validierung ordnet die Hintergrundpunkte von '{name}' zufälligen statt den gespeicherten Folds zu.</translation>
</message>
<message>
<source>This version of QGIS cannot store one of the values. Use QGIS 3.24 or later.</source>
<translation>Diese QGIS-Version kann einen der Werte nicht speichern. Verwenden Sie QGIS 3.24 oder neuer.</translation>
</message>
<message>
<source>Threshold of the dissimilarity index</source>
<translation>Schwellenwert des Unähnlichkeitsindex</translation>
</message>
<message>
<source>Time</source>
<translation>Zeit</translation>
</message>
<message>
<source>Time buffer (days, for dates)</source>
<translation>Zeitpuffer (Tage, bei Datumswerten)</translation>
</message>
<message>
<source>Time field</source>
<translation>Zeitfeld</translation>
</message>
<message>
<source>To fit the variogram, leave the nugget, partial sill and range parameter empty.</source>
<translation>Um das Variogramm anzupassen, lassen Sie Nugget, partiellen Sill und Reichweitenparameter leer.</translation>
</message>
<message>
<source>Too few samples: at least {min_site_count} sites (distinct positions or SITE values) are required, and INPUT has {site_count}.</source>
<translation>Zu wenige Proben: Erforderlich sind mindestens {min_site_count} Standorte (verschiedene Positionen oder Werte von SITE), und INPUT hat {site_count}.</translation>
</message>
<message>
<source>Train on the past only</source>
<translation>Nur mit der Vergangenheit trainieren</translation>
</message>
<message>
<source>Training samples</source>
<translation>Trainingsproben</translation>
</message>
<message>
<source>Training samples must be distant from test samples, which this design does not ensure. Use NNDM or a buffer.</source>
<translation>Die Trainingsproben müssen von den Testproben entfernt liegen, was dieses Design nicht sicherstellt. Verwenden Sie NNDM oder einen Puffer.</translation>
</message>
<message>
<source>Training, excluded and test samples of fold {fold}, a typical one of the {k} folds.</source>
<translation>Trainingsproben, ausgeschlossene Proben und Testproben von Fold {fold}, einem typischen der {k} Folds.</translation>
</message>
<message>
<source>Treat rows at one position as separate samples</source>
<translation>Zeilen an derselben Position als getrennte Proben behandeln</translation>
</message>
<message>
<source>Typical block size (metres)</source>
<translation>Typische Blockgröße (Meter)</translation>
</message>
<message>
<source>Under '{design}', {model} completed {completed_count} of {attempted_count} folds; the other folds had too few training sites, could not be fitted, or had no held-out row within the model's output. Rows with no prediction: {null_count}.</source>
<translation>Unter '{design}' hat {model} {completed_count} von {attempted_count} Folds abgeschlossen; die übrigen Folds hatten zu wenige Trainingsstandorte, ließen sich nicht anpassen oder hatten keine zurückgehaltene Zeile innerhalb der Modellausgabe. Zeilen ohne Vorhersage: {null_count}.</translation>
</message>
<message>
<source>Under {design}, the best model of '{response}' is {model}, with {score}.</source>
<translation>Im Design {design} ist {model} das beste Modell für '{response}': {score}.</translation>
</message>
<message>
<source>Unweighted kNNDM cross-validation</source>
<translation>Ungewichtete kNNDM-Kreuzvalidierung</translation>
</message>
<message>
<source>Upper bound of the confidence interval</source>
<translation>Obergrenze des Konfidenzintervalls</translation>
</message>
<message>
<source>Use the autocorrelation range as block size</source>
<translation>Autokorrelationsreichweite als Blockgröße verwenden</translation>
</message>
<message>
<source>Used if there is no block size. If only one grid dimension is given, the other is chosen so that the blocks are nearly square.</source>
<translation>Gilt, wenn keine Blockgröße angegeben ist. Ist nur eine Gitterdimension angegeben, wird die andere so gewählt, dass die Blöcke nahezu quadratisch sind.</translation>
</message>
<message>
<source>Validate a map with independent samples</source>
<translation>Karte mit unabhängigen Proben validieren</translation>
</message>
<message>
<source>Validation of '{name}'</source>
<translation>Validierung von '{name}'</translation>
</message>
<message>
<source>Validation sample</source>
<translation>Validierungsstichprobe</translation>
</message>
<message>
<source>Value</source>
<translation>Wert</translation>
</message>
<message>
<source>Values at the prediction locations</source>
<translation>Werte an den Vorhersageorten</translation>
</message>
<message>
<source>Values of '{name}' with no usable sample, excluded: {values}.</source>
<translation>Ausgelassene Werte von '{name}' ohne verwendbare Probe: {values}.</translation>
</message>
<message>
<source>Values to tune</source>
<translation>Zu optimierende Werte</translation>
</message>
<message>
<source>Variogram</source>
<translation>Variogramm</translation>
</message>
<message>
<source>Variogram model</source>
<translation>Variogrammmodell</translation>
</message>
<message>
<source>Variogram of {name}</source>
<translation>Variogramm von {name}</translation>
</message>
<message>
<source>Variogram: {model}, nugget {nugget}, partial sill {partial_sill}, range parameter {range_parameter} m.</source>
<translation>Variogramm: {model}, Nugget {nugget}, partieller Sill {partial_sill}, Reichweitenparameter {range_parameter} m.</translation>
</message>
<message>
<source>Version of scikit-learn</source>
<translation>Version von scikit-learn</translation>
</message>
<message>
<source>Voronoi polygons are smaller where samples are dense, which balances the folds.</source>
<translation>Voronoi-Polygone sind bei hoher Probendichte kleiner, was die Folds ausgleicht.</translation>
</message>
<message>
<source>WEIGHTS must contain one number per predictor, at least one of which is greater than 0, but is '{weights}'. List the weights in the order {names}, or specify pairs such as {example}=2.</source>
<translation>WEIGHTS benötigt eine Zahl pro Prädiktor, mindestens eine davon über 0, ist aber '{weights}'. Nennen Sie die Zahlen in der Reihenfolge {names} oder als Paare wie {example}=2.</translation>
</message>
<message>
<source>Wasserstein distance (W) between test and prediction distances</source>
<translation>Wasserstein-Distanz (W) zwischen Test- und Vorhersagedistanzen</translation>
</message>
<message>
<source>Wasserstein distance (W) of the recommended design</source>
<translation>Wasserstein-Distanz (W) des empfohlenen Designs</translation>
</message>
<message>
<source>Wasserstein distance W = {w}; the prediction locations are on average {distance} from a sample</source>
<translation>Wasserstein-Distanz W = {w}; die Vorhersageorte sind im Mittel {distance} von einer Probe entfernt</translation>
</message>
<message>
<source>We added {point_count} locations to the existing samples by spatial infill sampling. The area was represented by a systematic set of candidates. At each step, we added the candidate that most reduced the mean squared distance from the candidates to their nearest sample. These locations are not a probability sample.</source>
<translation>Wir ergänzten die vorhandenen Proben durch räumliche Verdichtungsbeprobung (Spatial Infill Sampling) um {point_count} Orte. Das Gebiet wurde durch eine systematische Menge von Kandidaten repräsentiert. In jedem Schritt fügten wir den Kandidaten hinzu, der die mittlere quadrierte Distanz der Kandidaten zu ihrer nächsten Probe am stärksten verringerte. Diese Orte sind keine Wahrscheinlichkeitsstichprobe.</translation>
</message>
<message>
<source>We compared {design_count} cross-validation designs with the prediction area, and selected the simplest one whose Wasserstein distance was close to the minimum.</source>
<translation>Wir verglichen {design_count} Kreuzvalidierungsdesigns mit dem Vorhersagegebiet und wählten das einfachste, dessen Wasserstein-Distanz nahe am Minimum lag.</translation>
</message>
<message>
<source>We computed the area of applicability (Meyer and Pebesma 2021) from the weighted, standardised predictors {names}. Its threshold of {threshold} is the outlier-removed maximum of the dissimilarity index of the held-out samples.</source>
<translation>Wir berechneten den Anwendbarkeitsbereich (Meyer und Pebesma 2021) aus den gewichteten, standardisierten Prädiktoren {names}. Sein Schwellenwert von {threshold} ist das ausreißerbereinigte Maximum des Unähnlichkeitsindex der zurückgehaltenen Proben.</translation>
</message>
<message>
<source>We computed the omnidirectional variogram of {variable} in 15 equal lag bins, merging bins with few pairs, and fitted the {variogram} model by least squares, weighted by the number of pairs over the squared lag. Its effective range guides the size of blocks (Roberts et al. 2017).</source>
<translation>Wir berechneten für {variable} das omnidirektionale Variogramm in 15 gleich breiten Distanzklassen, fassten Klassen mit wenigen Paaren zusammen und passten das Modell ({variogram}) mit kleinsten Quadraten an, gewichtet mit der Paaranzahl geteilt durch die quadrierte Lag-Distanz. Seine effektive Reichweite ist ein Richtwert für die Blockgröße (Roberts et al. 2017).</translation>
</message>
<message>
<source>We cross-validated these models: {models}.</source>
<translation>Wir kreuzvalidierten diese Modelle: {models}.</translation>
</message>
<message>
<source>We modelled '{name}' from {row_count} observations at {location_count} locations.</source>
<translation>Wir modellierten '{name}' aus {row_count} Beobachtungen an {location_count} Orten.</translation>
</message>
<message>
<source>We tuned {names} by nested cross-validation: within each training set, {candidate_count} parameter combinations were compared by {metric} on inner folds that imitated the outer design, and the best was refitted.</source>
<translation>Wir optimierten {names} durch verschachtelte Kreuzvalidierung: Innerhalb jeder Trainingsmenge wurden {candidate_count} Parameterkombinationen anhand von {metric} auf inneren Folds verglichen, die das äußere Design nachbildeten, und die beste wurde neu angepasst.</translation>
</message>
<message>
<source>We used nearest neighbour distance matching leave-one-out cross-validation (NNDM; Milà et al. 2022), with the {rule} rule and a minimum training proportion of {min_train}.</source>
<translation>Wir verwendeten eine Leave-One-Out-Kreuzvalidierung mit Nearest Neighbour Distance Matching (NNDM; Milà et al. 2022), mit der Regel {rule} und einem minimalen Trainingsanteil von {min_train}.</translation>
</message>
<message>
<source>We used nearest neighbour distance matching leave-one-out cross-validation (NNDM; Milà et al. 2022).</source>
<translation>Wir verwendeten eine Leave-One-Out-Kreuzvalidierung mit Nearest Neighbour Distance Matching (NNDM; Milà et al. 2022).</translation>
</message>
<message>
<source>We used {k}-fold nearest neighbour distance matching (kNNDM; Linnenbrink et al. 2024), followed by a local search that lowered the Wasserstein distance further.</source>
<translation>Wir verwendeten {k}-Fold Nearest Neighbour Distance Matching (kNNDM; Linnenbrink et al. 2024), gefolgt von einer lokalen Suche, die die Wasserstein-Distanz weiter verringerte.</translation>
</message>
<message>
<source>We validated the map at {point_count} points of a simple random sample, which represent {area} ha.</source>
<translation>Wir validierten die Karte an {point_count} Punkten einer einfachen Zufallsstichprobe, die {area} ha repräsentieren.</translation>
</message>
<message>
<source>We validated the map at {point_count} points of a stratified random sample, which represent {area} ha in {stratum_count} strata of {min_size} to {max_size} points.</source>
<translation>Wir validierten die Karte an {point_count} Punkten einer geschichteten Zufallsstichprobe, die {area} ha in {stratum_count} Schichten mit {min_size} bis {max_size} Punkten repräsentieren.</translation>
</message>
<message>
<source>Weights of the models</source>
<translation>Gewichte der Modelle</translation>
</message>
<message>
<source>When not to use it:</source>
<translation>Wann nicht geeignet:</translation>
</message>
<message>
<source>When to use it:</source>
<translation>Wann geeignet:</translation>
</message>
<message>
<source>Where the skewness of the training response exceeded {threshold}, the model was also fitted to its logarithm, and the two fits were combined by stacking ({citation}).</source>
<translation>Wenn die Schiefe der Zielgröße in den Trainingsdaten {threshold} überstieg, wurde das Modell auch an ihren Logarithmus angepasst, und beide Anpassungen wurden durch Stacking kombiniert ({citation}).</translation>
</message>
<message>
<source>With K set to {k}, all samples lie on one colour of the checkerboard. Change BLOCK_SIZE or K, or set ASSIGNMENT to balanced.</source>
<translation>Mit dem Wert {k} für K fallen alle Proben auf eine Farbe des Schachbretts. Ändern Sie BLOCK_SIZE oder K, oder setzen Sie ASSIGNMENT auf balanced.</translation>
</message>
<message>
<source>With fewer than {min_site_count} sites, the coverage of the confidence interval and of any prediction intervals is untested, and the intervals can be too narrow.</source>
<translation>Bei weniger als {min_site_count} Standorten ist die Überdeckung des Konfidenzintervalls und etwaiger Vorhersageintervalle ungeprüft, und sie können zu schmal sein.</translation>
</message>
<message>
<source>With fewer than {site_count} sites, a k-fold error estimate is unreliable. Report leave-one-site-out cross-validation instead.</source>
<translation>Bei weniger als {site_count} Standorten ist eine k-Fold-Fehlerschätzung unzuverlässig. Geben Sie stattdessen eine Leave-One-Site-Out-Kreuzvalidierung an.</translation>
</message>
<message>
<source>With more than {position_count} sample locations, kriging and IDW use a local search neighbourhood: the nearest samples, and a thinned subset of the more distant ones.</source>
<translation>Bei mehr als {position_count} Probenorten verwenden Kriging und IDW eine lokale Suchnachbarschaft: die nächsten Proben und eine ausgedünnte Teilmenge der entfernteren.</translation>
</message>
<message>
<source>With no coordinates and fewer than {fold_count} folds, the confidence interval treats blocks of consecutive rows as independent. The interval is too narrow if the errors are spatially autocorrelated.</source>
<translation>Ohne Koordinaten und mit weniger als {fold_count} Folds behandelt das Konfidenzintervall Blöcke aufeinanderfolgender Zeilen als unabhängig. Bei räumlich autokorrelierten Fehlern ist es zu schmal.</translation>
</message>
<message>
<source>With one time period, K must be 2 or more, and TIME_BUFFER and PAST_ONLY cannot apply. Increase K_TIME, or check TIME.</source>
<translation>Bei nur einem Zeitraum muss K mindestens 2 sein, und TIME_BUFFER und PAST_ONLY sind nicht anwendbar. Erhöhen Sie K_TIME oder prüfen Sie TIME.</translation>
</message>
<message>
<source>With the background of each BY group, {row_count} rows exceed the limit of {max_row_count}. Decrease N_BACKGROUND, or map fewer groups at once.</source>
<translation>Mit dem Hintergrund jeder Gruppe von BY überschreiten {row_count} Zeilen die Obergrenze von {max_row_count}. Verringern Sie N_BACKGROUND oder kartieren Sie weniger Gruppen auf einmal.</translation>
</message>
<message>
<source>Writes the data and the training and test splits to a directory, with loader scripts for caret, rsample, mlr3, biomod2 and scikit-learn.</source>
<translation>Schreibt die Daten und die Aufteilungen in Training und Test in ein Verzeichnis, mit Ladeskripten für caret, rsample, mlr3, biomod2 und scikit-learn.</translation>
</message>
<message>
<source>Writes the training, test and excluded samples of one fold as separate layers, with the design's exclusions applied.</source>
<translation>Schreibt die Trainingsproben, Testproben und ausgeschlossenen Proben eines Folds als getrennte Layer und wendet dabei die Ausschlüsse des Designs an.</translation>
</message>
<message>
<source>Wrong or missing parameter value: {label}</source>
<translation>Falscher oder fehlender Parameterwert: {label}</translation>
</message>
<message>
<source>X field of a table</source>
<translation>X-Feld einer Tabelle</translation>
</message>
<message>
<source>X has {row_count} rows, but the folds were built for {expected_count}. Build the folds from the same rows, in the same order.</source>
<translation>X hat {row_count} Zeilen, diese Folds wurden aber für {expected_count} erstellt. Erstellen Sie sie aus denselben Zeilen in derselben Reihenfolge.</translation>
</message>
<message>
<source>X_FIELD and Y_FIELD replace the layer's own geometry, in the outputs too.</source>
<translation>X_FIELD und Y_FIELD ersetzen die Geometrie des Layers, auch in den Ausgaben.</translation>
</message>
<message>
<source>Y field of a table</source>
<translation>Y-Feld einer Tabelle</translation>
</message>
<message>
<source>You can collect new observations: to estimate a map's accuracy and class areas without bias or, with infill sampling, to improve the map.</source>
<translation>Sie können neue Beobachtungen erheben: um Genauigkeit und Klassenflächen einer Karte unverzerrt zu schätzen oder um die Karte durch Verdichtungsbeprobung zu verbessern.</translation>
</message>
<message>
<source>You cannot collect new observations: Map with error estimate uses the existing samples.</source>
<translation>Sie können keine neuen Beobachtungen erheben: „Karte mit Fehlerschätzung“ verwendet die vorhandenen Proben.</translation>
</message>
<message>
<source>You fit models in R or Python, and need the splits with their exclusions.</source>
<translation>Sie passen Modelle in R oder Python an und benötigen die Aufteilungen samt Ausschlüssen.</translation>
</message>
<message>
<source>You fit models in R or Python: Export folds writes all folds at once.</source>
<translation>Sie passen Modelle in R oder Python an: „Folds exportieren“ schreibt alle Folds auf einmal.</translation>
</message>
<message>
<source>You have cross-validated the model, and now need its predictions.</source>
<translation>Sie haben das Modell kreuzvalidiert und benötigen nun seine Vorhersagen.</translation>
</message>
<message>
<source>You have folds, and need to compare models or designs.</source>
<translation>Sie haben Folds und möchten Modelle oder Designs vergleichen.</translation>
</message>
<message>
<source>You have monitoring stations or repeated measurements, and need the error at an unsampled location.</source>
<translation>Sie haben Messstationen oder Messwiederholungen und benötigen den Fehler an einem unbeprobten Ort.</translation>
</message>
<message>
<source>You have observed a stratified or simple random sample of the map, such as one from Draw sample locations, and did not use it to make the map.</source>
<translation>Sie haben eine geschichtete oder einfache Zufallsstichprobe der Karte erhoben, etwa eine aus „Stichprobenpunkte ziehen“, und sie nicht zur Erstellung der Karte verwendet.</translation>
</message>
<message>
<source>You must report the score of one specific cross-validation design: use Cross-validate models.</source>
<translation>Sie müssen das Gütemaß eines bestimmten Kreuzvalidierungsdesigns angeben: Verwenden Sie „Modelle kreuzvalidieren“.</translation>
</message>
<message>
<source>You need a block size or a buffer distance to test transferability to a new area.</source>
<translation>Sie benötigen eine Blockgröße oder Pufferdistanz, um die Übertragbarkeit auf ein neues Gebiet zu testen.</translation>
</message>
<message>
<source>You need a map of a continuous variable, of classes or of a species' distribution, with an estimate of its accuracy.</source>
<translation>Sie benötigen eine Karte einer stetigen Variablen, von Klassen oder der Verbreitung einer Art, mit einer Schätzung ihrer Genauigkeit.</translation>
</message>
<message>
<source>You need folds and have not chosen a design. It requires only the samples and the prediction area, and writes the recommended folds.</source>
<translation>Sie benötigen Folds und haben noch kein Design gewählt. Der Algorithmus braucht nur die Proben und das Vorhersagegebiet und schreibt die empfohlenen Folds.</translation>
</message>
<message>
<source>You need only the built-in models: Cross-validate models is faster.</source>
<translation>Sie benötigen nur die eingebauten Modelle: „Modelle kreuzvalidieren“ ist schneller.</translation>
</message>
<message>
<source>You need the closest match to the prediction distances, and one model fit per site is affordable.</source>
<translation>Sie benötigen die beste Übereinstimmung mit den Vorhersagedistanzen, und eine Modellanpassung pro Standort ist vertretbar.</translation>
</message>
<message>
<source>You need the error at one fixed distance from the training samples, such as the autocorrelation range.</source>
<translation>Sie benötigen den Fehler in einer festen Distanz zu den Trainingsproben, etwa der Autokorrelationsreichweite.</translation>
</message>
<message>
<source>You need the error of a map, whose prediction distances vary: use NNDM.</source>
<translation>Sie benötigen den Fehler einer Karte, deren Vorhersagedistanzen variieren: Verwenden Sie NNDM.</translation>
</message>
<message>
<source>You need the error of a map: the range does not show which design matches the prediction area. Use Compare designs.</source>
<translation>Sie benötigen den Fehler einer Karte: Die Reichweite zeigt nicht, welches Design zum Vorhersagegebiet passt. Verwenden Sie „Designs vergleichen“.</translation>
</message>
<message>
<source>You need the error of the map: the kriging standard error is not a validation. Use Map with error estimate.</source>
<translation>Sie benötigen den Fehler der Karte: Der Kriging-Standardfehler ist keine Validierung. Verwenden Sie „Karte mit Fehlerschätzung“.</translation>
</message>
<message>
<source>You need the magnitude of the error: use Map with error estimate, which includes this mask.</source>
<translation>Sie benötigen die Größe des Fehlers: Verwenden Sie „Karte mit Fehlerschätzung“, worin diese Maske enthalten ist.</translation>
</message>
<message>
<source>You need to validate, compare or tune interpolators or classifiers of QGIS, GDAL, GRASS or another plugin.</source>
<translation>Sie möchten Interpolatoren oder Klassifikatoren von QGIS, GDAL, GRASS oder einer anderen Erweiterung validieren, vergleichen oder optimieren.</translation>
</message>
<message>
<source>You predict at new locations and new times from repeated measurements.</source>
<translation>Sie sagen aus Messwiederholungen für neue Orte und neue Zeitpunkte vorher.</translation>
</message>
<message>
<source>You predict only at the sampled times: use location folds.</source>
<translation>Sie sagen nur für die beprobten Zeitpunkte vorher: Verwenden Sie Standort-Folds.</translation>
</message>
<message>
<source>You test transferability over distances as large as the blocks, or the samples are clustered.</source>
<translation>Sie testen die Übertragbarkeit über Distanzen in der Größe der Blöcke, oder die Proben sind geclustert.</translation>
</message>
<message>
<source>You test transferability to a new region or to new environmental conditions.</source>
<translation>Sie testen die Übertragbarkeit auf eine neue Region oder auf neue Umweltbedingungen.</translation>
</message>
<message>
<source>You test transferability to a new region: use block folds as large as the distance to that region.</source>
<translation>Sie testen die Übertragbarkeit auf eine neue Region: Verwenden Sie Block-Folds in der Größe der Distanz zu dieser Region.</translation>
</message>
<message>
<source>You train a model in another QGIS tool, for one fold at a time or in batch mode.</source>
<translation>Sie trainieren ein Modell in einem anderen QGIS-Werkzeug, Fold für Fold oder in der Stapelverarbeitung.</translation>
</message>
<message>
<source>You work only in QGIS: use Cross-validate models or Extract one fold.</source>
<translation>Sie arbeiten nur in QGIS: Verwenden Sie „Modelle kreuzvalidieren“ oder „Einen Fold extrahieren“.</translation>
</message>
<message>
<source>ZONES cannot be transformed to the CRS of the map. Check the CRS of the layer, and clip the layer to the study area.</source>
<translation>ZONES lässt sich nicht in das KBS der Karte transformieren. Prüfen Sie das KBS des Layers und schneiden Sie ihn auf das Untersuchungsgebiet zu.</translation>
</message>
<message>
<source>ZONES has {zone_count} zones, which exceeds the limit of {max_count}. Dissolve the zones, or select fewer.</source>
<translation>ZONES hat {zone_count} Zonen und überschreitet damit die Obergrenze von {max_count}. Fassen Sie Zonen mit „Auflösen“ zusammen oder wählen Sie weniger.</translation>
</message>
<message>
<source>ZONES must be polygons for a map on a grid. One zone label for each prediction location requires TARGETS.</source>
<translation>Für eine Karte auf einem Gitter muss ZONES aus Polygonen bestehen. Eine Zonenbezeichnung je Vorhersageort erfordert TARGETS.</translation>
</message>
<message>
<source>Zonal means with {level}% confidence intervals.</source>
<translation>Zonenmittelwerte mit {level}-%-Konfidenzintervallen.</translation>
</message>
<message>
<source>Zonal statistics</source>
<translation>Zonenstatistik</translation>
</message>
<message>
<source>Zonal statistics weighted all prediction locations equally.</source>
<translation>Die Zonenstatistik gewichtete alle Vorhersageorte gleich.</translation>
</message>
<message>
<source>Zonal statistics weighted each cell by its ground area.</source>
<translation>Die Zonenstatistik gewichtete jede Zelle mit ihrer Fläche auf der Erdoberfläche.</translation>
</message>
<message>
<source>Zonal statistics weighted each cell by the ground area that it shares with the zone.</source>
<translation>Die Zonenstatistik gewichtete jede Zelle mit der Fläche auf der Erdoberfläche, die sie mit der Zone teilt.</translation>
</message>
<message>
<source>Zones</source>
<translation>Zonen</translation>
</message>
<message>
<source>Zones that are partly NoData or beyond the map: {zone_count}. Their area, mean and total refer to the mapped part, whose proportion is share_mapped.</source>
<translation>Zonen, die teilweise NoData sind oder über die Karte hinausreichen: {zone_count}. Fläche, Mittelwert und Summe beziehen sich auf den kartierten Teil, dessen Anteil share_mapped angibt.</translation>
</message>
<message>
<source>Zones with no predictions, whose statistics are NULL: {zone_count}. If that is unexpected, check the CRS of ZONES.</source>
<translation>Zonen ohne Vorhersagen, deren Statistiken NULL sind: {zone_count}. Falls das unerwartet ist, prüfen Sie das KBS von ZONES.</translation>
</message>
<message>
<source>a random ranking</source>
<translation>eine zufällige Rangfolge</translation>
</message>
<message>
<source>absent</source>
<translation>Absenz</translation>
</message>
<message>
<source>absolute error (units of {name})</source>
<translation>absoluter Fehler (Einheiten von {name})</translation>
</message>
<message>
<source>accuracy</source>
<translation>Genauigkeit</translation>
</message>
<message>
<source>accuracy assessment, area estimation, design-based validation, olofsson, stehman, confusion matrix, error matrix, land cover, stratified estimator, rmse, ground truth</source>
<translation>accuracy assessment, area estimation, design-based validation, olofsson, stehman, confusion matrix, error matrix, land cover, stratified estimator, rmse, ground truth, genauigkeitsbewertung, flächenschätzung, designbasierte validierung, konfusionsmatrix, fehlermatrix, landbedeckung, geschichteter schätzer, referenzdaten</translation>
</message>
<message>
<source>accuracy assessment, validation, cross-validation, regression, classification, confusion matrix, rmse, mae, auc, kappa, metrics</source>
<translation>accuracy assessment, validation, cross-validation, regression, classification, confusion matrix, rmse, mae, auc, kappa, metrics, genauigkeitsbewertung, validierung, kreuzvalidierung, klassifikation, konfusionsmatrix, gütemaße</translation>
</message>
<message>
<source>accuracy where the confidence is {interval}</source>
<translation>Genauigkeit bei einer Konfidenz von {interval}</translation>
</message>
<message>
<source>all</source>
<translation>alle</translation>
</message>
<message>
<source>anisotropy ratio (minor over major axis)</source>
<translation>Anisotropieverhältnis (Nebenachse zu Hauptachse)</translation>
</message>
<message>
<source>aoa, dissimilarity index, extrapolation, uncertainty, mask, novel conditions, predictor space, cast</source>
<translation>aoa, dissimilarity index, extrapolation, uncertainty, mask, novel conditions, predictor space, cast, anwendbarkeitsbereich, unähnlichkeitsindex, unsicherheit, maske, prädiktorraum</translation>
</message>
<message>
<source>area (%)</source>
<translation>Fläche (%)</translation>
</message>
<message>
<source>area (ha)</source>
<translation>Fläche (ha)</translation>
</message>
<message>
<source>auto: with predictors, regression_kriging for a continuous response and forest otherwise; without predictors, kriging and idw respectively.</source>
<translation>auto: mit Prädiktoren regression_kriging bei stetiger Zielgröße, sonst forest; ohne Prädiktoren kriging bzw. idw.</translation>
</message>
<message>
<source>azimuth</source>
<translation>Azimut</translation>
</message>
<message>
<source>azimuth of the major axis (degrees clockwise from north)</source>
<translation>Azimut der Hauptachse (Grad im Uhrzeigersinn ab Nord)</translation>
</message>
<message>
<source>balanced accuracy</source>
<translation>balancierte Genauigkeit</translation>
</message>
<message>
<source>balanced: similar sample counts in all folds. random: in random order. systematic: in row order. checkerboard: alternating, for squares only. each_block: one fold per block.</source>
<translation>balanced: ähnliche Probenanzahl in allen Folds. random: in zufälliger Reihenfolge. systematic: zeilenweise. checkerboard: abwechselnd, nur für Quadrate. each_block: ein Fold pro Block.</translation>
</message>
<message>
<source>ball folds</source>
<translation>Ball-Folds</translation>
</message>
<message>
<source>band or field; empty: detected</source>
<translation>Kanal oder Feld; leer: automatisch erkannt</translation>
</message>
<message>
<source>best</source>
<translation>bestes Modell</translation>
</message>
<message>
<source>best value</source>
<translation>bester Wert</translation>
</message>
<message>
<source>between samples</source>
<translation>zwischen den Proben</translation>
</message>
<message>
<source>bias</source>
<translation>Bias</translation>
</message>
<message>
<source>bias (predicted minus observed)</source>
<translation>Bias (vorhergesagt minus beobachtet)</translation>
</message>
<message>
<source>block folds</source>
<translation>Block-Folds</translation>
</message>
<message>
<source>block size ({unit})</source>
<translation>Blockgröße ({unit})</translation>
</message>
<message>
<source>blocks of {size}</source>
<translation>Blöcke von {size}</translation>
</message>
<message>
<source>blocks with samples</source>
<translation>Blöcke mit Proben</translation>
</message>
<message>
<source>boundary polygon</source>
<translation>Grenzpolygon</translation>
</message>
<message>
<source>buffered leave-one-out</source>
<translation>Leave-One-Out mit Puffer</translation>
</message>
<message>
<source>categorical</source>
<translation>kategorial</translation>
</message>
<message>
<source>categorical predictors</source>
<translation>kategoriale Prädiktoren</translation>
</message>
<message>
<source>class</source>
<translation>Klasse</translation>
</message>
<message>
<source>class confidences</source>
<translation>Konfidenzen der Klassen</translation>
</message>
<message>
<source>class_names must be a dictionary from numeric codes to names.</source>
<translation>class_names muss ein Dictionary sein, das numerischen Codes Namen zuordnet.</translation>
</message>
<message>
<source>cluster folds</source>
<translation>Cluster-Folds</translation>
</message>
<message>
<source>coefficient</source>
<translation>Koeffizient</translation>
</message>
<message>
<source>confidence interval</source>
<translation>Konfidenzintervall</translation>
</message>
<message>
<source>confidence level</source>
<translation>Konfidenzniveau</translation>
</message>
<message>
<source>consistent</source>
<translation>vereinbar</translation>
</message>
<message>
<source>continuous</source>
<translation>stetig</translation>
</message>
<message>
<source>coverage of the prediction intervals</source>
<translation>Überdeckung der Vorhersageintervalle</translation>
</message>
<message>
<source>coverage of the {level}% prediction interval</source>
<translation>Überdeckung des {level}-%-Vorhersageintervalls</translation>
</message>
<message>
<source>cross-validation, accuracy assessment, model comparison, interpolation, idw, tin, spline, gdal grid, grass, saga, graphical model, classification, tuning, grid search, nested cross-validation, rmse</source>
<translation>cross-validation, accuracy assessment, model comparison, interpolation, idw, tin, spline, gdal grid, grass, saga, graphical model, classification, tuning, grid search, nested cross-validation, rmse, kreuzvalidierung, genauigkeitsbewertung, modellvergleich, grafisches modell, klassifikation, parameteroptimierung, gittersuche, verschachtelte kreuzvalidierung</translation>
</message>
<message>
<source>cross-validation, accuracy assessment, model comparison, kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, species distribution model, sdm, rmse, auc, confusion matrix, residuals</source>
<translation>cross-validation, accuracy assessment, model comparison, kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, species distribution model, sdm, rmse, auc, confusion matrix, residuals, kreuzvalidierung, genauigkeitsbewertung, modellvergleich, maschinelles lernen, klassifikation, artverbreitungsmodell, konfusionsmatrix, residuen</translation>
</message>
<message>
<source>cross-validation, design selection, recommendation, nearest neighbour distance, wasserstein, geodist, resampling</source>
<translation>cross-validation, design selection, recommendation, nearest neighbour distance, wasserstein, geodist, resampling, kreuzvalidierung, designauswahl, empfehlung, nächste-nachbarn-distanz</translation>
</message>
<message>
<source>cross-validation, k-fold, k-means, clustering, environmental blocking, transferability, resampling</source>
<translation>cross-validation, k-fold, k-means, clustering, environmental blocking, transferability, resampling, kreuzvalidierung, clusteranalyse, umweltblöcke, übertragbarkeit</translation>
</message>
<message>
<source>cross-validation, k-fold, minimum distance, dispersed, graph colouring, resampling</source>
<translation>cross-validation, k-fold, minimum distance, dispersed, graph colouring, resampling, kreuzvalidierung, mindestabstand, verteilt, graphfärbung</translation>
</message>
<message>
<source>cross-validation, k-fold, nearest neighbour distance matching, wasserstein, clustered samples, cast, resampling</source>
<translation>cross-validation, k-fold, nearest neighbour distance matching, wasserstein, clustered samples, cast, resampling, kreuzvalidierung, nächste-nachbarn-distanz, geclusterte proben</translation>
</message>
<message>
<source>cross-validation, k-fold, spatial blocking, grid, hexagon, voronoi, checkerboard, stratified, blockcv, resampling</source>
<translation>cross-validation, k-fold, spatial blocking, grid, hexagon, voronoi, checkerboard, stratified, blockcv, resampling, kreuzvalidierung, räumliche blöcke, gitter, sechseck, schachbrett, stratifiziert</translation>
</message>
<message>
<source>cross-validation, k-fold, stratified, non-spatial, shuffle, resampling</source>
<translation>cross-validation, k-fold, stratified, non-spatial, shuffle, resampling, kreuzvalidierung, stratifiziert, nicht räumlich, zufällig</translation>
</message>
<message>
<source>cross-validation, leave-location-out, leave-one-out, llo, loocv, group k-fold, stations, repeated measurements, resampling</source>
<translation>cross-validation, leave-location-out, leave-one-out, llo, loocv, group k-fold, stations, repeated measurements, resampling, kreuzvalidierung, standorte, stationen, messwiederholungen</translation>
</message>
<message>
<source>cross-validation, loo, loocv, nearest neighbour distance matching, clustered samples, cast, resampling</source>
<translation>cross-validation, loo, loocv, nearest neighbour distance matching, clustered samples, cast, resampling, kreuzvalidierung, nächste-nachbarn-distanz, geclusterte proben</translation>
</message>
<message>
<source>cross-validation, loo, loocv, spatial leave-one-out, buffer, exclusion radius, dead zone, resampling</source>
<translation>cross-validation, loo, loocv, spatial leave-one-out, buffer, exclusion radius, dead zone, resampling, kreuzvalidierung, puffer, ausschlussradius</translation>
</message>
<message>
<source>cross-validation, spatio-temporal, spatiotemporal, leave-time-out, llto, time series, forecast, forward chaining, resampling</source>
<translation>cross-validation, spatio-temporal, spatiotemporal, leave-time-out, llto, time series, forecast, forward chaining, resampling, kreuzvalidierung, raumzeitlich, zeitreihe, prognose</translation>
</message>
<message>
<source>cross-validation, splits, csv, python, caret, tidymodels, rsample, mlr3, biomod2, scikit-learn, sklearn</source>
<translation>cross-validation, splits, csv, python, caret, tidymodels, rsample, mlr3, biomod2, scikit-learn, sklearn, kreuzvalidierung, aufteilungen, exportieren</translation>
</message>
<message>
<source>cross-validation, train test split, holdout, training set, test set, validation set, subset</source>
<translation>cross-validation, train test split, holdout, training set, test set, validation set, subset, kreuzvalidierung, trainingsmenge, testmenge, validierungsmenge, teilmenge</translation>
</message>
<message>
<source>crs={requested_crs} would have no effect: the samples are in {layer_crs}. Omit crs, or change the samples' CRS.</source>
<translation>crs={requested_crs} hätte keine Wirkung: Die Proben liegen in {layer_crs} vor. Lassen Sie crs weg oder ändern Sie das KBS der Proben.</translation>
</message>
<message>
<source>cumulative proportion (%)</source>
<translation>kumulierter Anteil (%)</translation>
</message>
<message>
<source>cut-off</source>
<translation>Trennwert</translation>
</message>
<message>
<source>days</source>
<translation>Tage</translation>
</message>
<message>
<source>deleted from INPUT</source>
<translation>aus INPUT gelöscht</translation>
</message>
<message>
<source>design</source>
<translation>Design</translation>
</message>
<message>
<source>design matches the prediction area</source>
<translation>Design passt zum Vorhersagegebiet</translation>
</message>
<message>
<source>dissimilarity index</source>
<translation>Unähnlichkeitsindex</translation>
</message>
<message>
<source>dissimilarity index / threshold</source>
<translation>Unähnlichkeitsindex / Schwellenwert</translation>
</message>
<message>
<source>distance to the nearest training sample ({unit})</source>
<translation>Distanz zur nächsten Trainingsprobe ({unit})</translation>
</message>
<message>
<source>effective range</source>
<translation>effektive Reichweite</translation>
</message>
<message>
<source>effective range (m)</source>
<translation>effektive Reichweite (m)</translation>
</message>
<message>
<source>effective sample size after weighting</source>
<translation>effektiver Stichprobenumfang nach der Gewichtung</translation>
</message>
<message>
<source>empirical (marker size: number of pairs)</source>
<translation>empirisch (Symbolgröße: Anzahl der Paare)</translation>
</message>
<message>
<source>error estimate</source>
<translation>Fehlerschätzung</translation>
</message>
<message>
<source>error metric</source>
<translation>Fehlermaß</translation>
</message>
<message>
<source>estimate</source>
<translation>Schätzwert</translation>
</message>
<message>
<source>estimated</source>
<translation>geschätzt</translation>
</message>
<message>
<source>estimated area (ha)</source>
<translation>geschätzte Fläche (ha)</translation>
</message>
<message>
<source>exceedance probabilities</source>
<translation>Überschreitungswahrscheinlichkeiten</translation>
</message>
<message>
<source>excluded</source>
<translation>ausgeschlossen</translation>
</message>
<message>
<source>excluded rows</source>
<translation>ausgeschlossene Zeilen</translation>
</message>
<message>
<source>exclusion zone ({minimum} to {maximum} m)</source>
<translation>Ausschlusszone ({minimum} bis {maximum} m)</translation>
</message>
<message>
<source>exclusion zone ({radius} m)</source>
<translation>Ausschlusszone ({radius} m)</translation>
</message>
<message>
<source>expected bias</source>
<translation>erwartete Verzerrung</translation>
</message>
<message>
<source>expected error</source>
<translation>erwarteter Fehler</translation>
</message>
<message>
<source>extremely randomised trees</source>
<translation>Extremely Randomised Trees</translation>
</message>
<message>
<source>extremely randomised trees with coordinates</source>
<translation>Extremely Randomised Trees mit Koordinaten</translation>
</message>
<message>
<source>false positive rate</source>
<translation>Falsch-positiv-Rate</translation>
</message>
<message>
<source>field '{name}'</source>
<translation>Feld '{name}'</translation>
</message>
<message>
<source>first spatial field</source>
<translation>erstes räumliches Zufallsfeld</translation>
</message>
<message>
<source>fitted model: {model}</source>
<translation>angepasstes Modell: {model}</translation>
</message>
<message>
<source>fold</source>
<translation>Fold</translation>
</message>
<message>
<source>fold (rows)</source>
<translation>Fold (Zeilen)</translation>
</message>
<message>
<source>fold field</source>
<translation>Fold-Feld</translation>
</message>
<message>
<source>folds</source>
<translation>Folds</translation>
</message>
<message>
<source>folds completed</source>
<translation>abgeschlossene Folds</translation>
</message>
<message>
<source>forward: starts from the best pair of predictors, and adds others while the error on spatial folds decreases. Each training set repeats the selection, so the scores include its error.</source>
<translation>forward: beginnt mit dem besten Prädiktorpaar und fügt weitere Prädiktoren hinzu, solange der Fehler auf räumlichen Folds sinkt. Die Auswahl wird in jeder Trainingsmenge wiederholt, sodass die Gütemaße ihren Fehler enthalten.</translation>
</message>
<message>
<source>frequency</source>
<translation>Häufigkeit</translation>
</message>
<message>
<source>from {minimum} to {maximum}</source>
<translation>von {minimum} bis {maximum}</translation>
</message>
<message>
<source>gradient boosting</source>
<translation>Gradient Boosting</translation>
</message>
<message>
<source>group</source>
<translation>Gruppe</translation>
</message>
<message>
<source>grouping field</source>
<translation>Gruppierungsfeld</translation>
</message>
<message>
<source>held-out samples</source>
<translation>zurückgehaltene Proben</translation>
</message>
<message>
<source>increase in held-out mean squared error after permutation (%)</source>
<translation>Anstieg des mittleren quadratischen Testfehlers nach Permutation (%)</translation>
</message>
<message>
<source>inner cross-validation</source>
<translation>innere Kreuzvalidierung</translation>
</message>
<message>
<source>inside the area of applicability</source>
<translation>innerhalb des Anwendbarkeitsbereichs</translation>
</message>
<message>
<source>intercept</source>
<translation>Achsenabschnitt</translation>
</message>
<message>
<source>inverse distance weighting</source>
<translation>inverse Distanzgewichtung</translation>
</message>
<message>
<source>k-fold nearest neighbour distance matching: searches for the folds whose test distances best match the prediction distances.</source>
<translation>k-Fold Nearest Neighbour Distance Matching: sucht die Folds, deren Testdistanzen am besten zu den Vorhersagedistanzen passen.</translation>
</message>
<message>
<source>kNNDM folds</source>
<translation>kNNDM-Folds</translation>
</message>
<message>
<source>kNNDM folds or fewer MODELS reduce the run time.</source>
<translation>kNNDM-Folds oder weniger Einträge in MODELS verkürzen die Laufzeit.</translation>
</message>
<message>
<source>kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, land cover, digital soil mapping, species distribution model, sdm, accuracy assessment, uncertainty, rmse, confidence interval, prediction interval, exceedance probability, aoa, cross-validation, zonal statistics, climate scenario</source>
<translation>kriging, interpolation, idw, random forest, gradient boosting, machine learning, regression, classification, land cover, digital soil mapping, species distribution model, sdm, accuracy assessment, uncertainty, rmse, confidence interval, prediction interval, exceedance probability, aoa, cross-validation, zonal statistics, climate scenario, maschinelles lernen, klassifikation, landbedeckung, digitale bodenkartierung, artverbreitungsmodell, genauigkeitsbewertung, unsicherheit, konfidenzintervall, vorhersageintervall, überschreitungswahrscheinlichkeit, kreuzvalidierung, zonenstatistik, klimaszenario</translation>
</message>
<message>
<source>lag distance ({unit})</source>
<translation>Lag-Distanz ({unit})</translation>
</message>
<message>
<source>linear regression</source>
<translation>lineare Regression</translation>
</message>
<message>
<source>local data point density</source>
<translation>lokale Datenpunktdichte</translation>
</message>
<message>
<source>location folds</source>
<translation>Standort-Folds</translation>
</message>
<message>
<source>log suits right-skewed responses such as concentrations. auto chooses by cross-validation error. Scores and predictions are in the response's original unit.</source>
<translation>log eignet sich für rechtsschiefe Zielgrößen wie Konzentrationen. auto wählt nach dem Kreuzvalidierungsfehler. Gütemaße und Vorhersagen haben die ursprüngliche Einheit der Zielgröße.</translation>
</message>
<message>
<source>logarithm</source>
<translation>Logarithmus</translation>
</message>
<message>
<source>logistic regression</source>
<translation>logistische Regression</translation>
</message>
<message>
<source>lower confidence bound of the error</source>
<translation>untere Konfidenzgrenze des Fehlers</translation>
</message>
<message>
<source>m exclusion radius</source>
<translation>m Ausschlussradius</translation>
</message>
<message>
<source>m to the nearest training sample</source>
<translation>m bis zur nächsten Trainingsprobe</translation>
</message>
<message>
<source>major axis</source>
<translation>Hauptachse</translation>
</message>
<message>
<source>majority class baseline, over the prediction area</source>
<translation>Mehrheitsklassen-Baseline, im Vorhersagegebiet</translation>
</message>
<message>
<source>mapped</source>
<translation>kartiert</translation>
</message>
<message>
<source>mapped area (ha)</source>
<translation>kartierte Fläche (ha)</translation>
</message>
<message>
<source>maximum</source>
<translation>Maximum</translation>
</message>
<message>
<source>maximum ECDF excess over the prediction area</source>
<translation>maximaler ECDF-Überschuss gegenüber dem Vorhersagegebiet</translation>
</message>
<message>
<source>maximum lag (m)</source>
<translation>maximale Lag-Distanz (m)</translation>
</message>
<message>
<source>maximum matched distance (m)</source>
<translation>maximale Angleichungsdistanz (m)</translation>
</message>
<message>
<source>maximum proportion of samples in one fold</source>
<translation>maximaler Anteil der Proben in einem Fold</translation>
</message>
<message>
<source>mean</source>
<translation>Mittelwert</translation>
</message>
<message>
<source>mean baseline</source>
<translation>Mittelwert-Baseline</translation>
</message>
<message>
<source>mean baseline, over the prediction area</source>
<translation>Mittelwert-Baseline, im Vorhersagegebiet</translation>
</message>
<message>
<source>median</source>
<translation>Median</translation>
</message>
<message>
<source>median distance</source>
<translation>Median der Distanz</translation>
</message>
<message>
<source>median nearest-neighbour distance between sites</source>
<translation>Median der Distanz zum nächsten Standort</translation>
</message>
<message>
<source>metric</source>
<translation>Gütemaß</translation>
</message>
<message>
<source>minimum</source>
<translation>Minimum</translation>
</message>
<message>
<source>minimum number of points per stratum</source>
<translation>Mindestanzahl der Punkte pro Schicht</translation>
</message>
<message>
<source>minimum number of training sites</source>
<translation>Mindestanzahl der Trainingsstandorte</translation>
</message>
<message>
<source>minimum training proportion</source>
<translation>minimaler Trainingsanteil</translation>
</message>
<message>
<source>minor axis</source>
<translation>Nebenachse</translation>
</message>
<message>
<source>misclassification rate</source>
<translation>Fehlklassifikationsrate</translation>
</message>
<message>
<source>model</source>
<translation>Modell</translation>
</message>
<message>
<source>never observed</source>
<translation>nie beobachtet</translation>
</message>
<message>
<source>never predicted</source>
<translation>nie vorhergesagt</translation>
</message>
<message>
<source>no</source>
<translation>nein</translation>
</message>
<message>
<source>no row has a prediction</source>
<translation>keine Zeile hat eine Vorhersage</translation>
</message>
<message>
<source>non-linear predictor effect</source>
<translation>nichtlinearer Prädiktoreffekt</translation>
</message>
<message>
<source>none detected</source>
<translation>keine erkannt</translation>
</message>
<message>
<source>not significantly different from the design's best</source>
<translation>kein signifikanter Unterschied zum besten Modell des Designs</translation>
</message>
<message>
<source>not yet observed</source>
<translation>noch nicht beobachtet</translation>
</message>
<message>
<source>nugget</source>
<translation>Nugget</translation>
</message>
<message>
<source>number of background cells</source>
<translation>Anzahl der Hintergrundzellen</translation>
</message>
<message>
<source>number of blocks</source>
<translation>Anzahl der Blöcke</translation>
</message>
<message>
<source>number of columns</source>
<translation>Anzahl der Spalten</translation>
</message>
<message>
<source>number of folds</source>
<translation>Anzahl der Folds</translation>
</message>
<message>
<source>number of folds at the minimum training proportion</source>
<translation>Anzahl der Folds mit minimalem Trainingsanteil</translation>
</message>
<message>
<source>number of prediction locations</source>
<translation>Anzahl der Vorhersageorte</translation>
</message>
<message>
<source>number of rows</source>
<translation>Anzahl der Zeilen</translation>
</message>
<message>
<source>number of rows never held out</source>
<translation>Anzahl nie zurückgehaltener Zeilen</translation>
</message>
<message>
<source>number of site groups</source>
<translation>Anzahl der Standortgruppen</translation>
</message>
<message>
<source>number of time periods</source>
<translation>Anzahl der Zeiträume</translation>
</message>
<message>
<source>numeric: a continuous variable. classes: class codes. probability or presence_background: a score for presence. auto: read from the map's metadata or inferred from its cells; the run stops if they are ambiguous.</source>
<translation>numeric: eine stetige Variable. classes: Klassencodes. probability oder presence_background: ein Score für Präsenz. auto: aus den Metadaten der Karte gelesen oder aus ihren Zellen abgeleitet; die Ausführung stoppt, wenn diese mehrdeutig sind.</translation>
</message>
<message>
<source>numeric: a continuous variable. classes: labels or class codes. probability: 1 for presence and 0 for absence. presence_background: 1 for presence, and 0 for any background points. auto: inferred from the values; the run stops if they are ambiguous.</source>
<translation>numeric: eine stetige Variable. classes: Bezeichnungen oder Klassencodes. probability: 1 für Präsenz und 0 für Absenz. presence_background: 1 für Präsenz und 0 für etwaige Hintergrundpunkte. auto: aus den Werten abgeleitet; sind sie mehrdeutig, bricht die Ausführung ab.</translation>
</message>
<message>
<source>observed</source>
<translation>beobachtet</translation>
</message>
<message>
<source>observed field</source>
<translation>Feld der Beobachtungen</translation>
</message>
<message>
<source>observed proportion of presences</source>
<translation>beobachteter Anteil der Präsenzen</translation>
</message>
<message>
<source>observed {name}</source>
<translation>{name}, beobachtet</translation>
</message>
<message>
<source>observed ↓, predicted →</source>
<translation>beobachtet ↓, vorhergesagt →</translation>
</message>
<message>
<source>of {minimum} or more</source>
<translation>ab {minimum}</translation>
</message>
<message>
<source>one fold for each block</source>
<translation>ein Fold pro Block</translation>
</message>
<message>
<source>optimistic</source>
<translation>optimistisch</translation>
</message>
<message>
<source>ordinary kriging</source>
<translation>Ordinary Kriging</translation>
</message>
<message>
<source>ordinary kriging, regression kriging, interpolation, idw, inverse distance weighting, random forest, gradient boosting, machine learning, classification, species distribution model, sdm, surface, raster</source>
<translation>ordinary kriging, regression kriging, interpolation, idw, inverse distance weighting, random forest, gradient boosting, machine learning, classification, species distribution model, sdm, surface, raster, gewöhnliches kriging, regressionskriging, inverse distanzgewichtung, maschinelles lernen, klassifikation, artverbreitungsmodell, oberfläche</translation>
</message>
<message>
<source>other</source>
<translation>sonstige</translation>
</message>
<message>
<source>outside the AOA (%)</source>
<translation>außerhalb des AOA (%)</translation>
</message>
<message>
<source>outside the area of applicability</source>
<translation>außerhalb des Anwendbarkeitsbereichs</translation>
</message>
<message>
<source>overall accuracy</source>
<translation>Gesamtgenauigkeit</translation>
</message>
<message>
<source>parameter</source>
<translation>Parameter</translation>
</message>
<message>
<source>partial sill</source>
<translation>partieller Sill</translation>
</message>
<message>
<source>pessimistic</source>
<translation>pessimistisch</translation>
</message>
<message>
<source>pip failed ({reason}).</source>
<translation>pip ist fehlgeschlagen ({reason}).</translation>
</message>
<message>
<source>pip is not installed in the Python environment of QGIS.</source>
<translation>Das Python dieser QGIS-Installation hat kein pip.</translation>
</message>
<message>
<source>points</source>
<translation>Punkte</translation>
</message>
<message>
<source>points of class '{name}'</source>
<translation>Punkte der Klasse '{name}'</translation>
</message>
<message>
<source>pooled AUC</source>
<translation>gepoolte AUC</translation>
</message>
<message>
<source>position</source>
<translation>Position</translation>
</message>
<message>
<source>predicted</source>
<translation>vorhergesagt</translation>
</message>
<message>
<source>predicted presence at the cut-off</source>
<translation>vorhergesagte Präsenz beim Trennwert</translation>
</message>
<message>
<source>predicted probability</source>
<translation>vorhergesagte Wahrscheinlichkeit</translation>
</message>
<message>
<source>predicted suitability</source>
<translation>vorhergesagte Eignung</translation>
</message>
<message>
<source>predicted {name}</source>
<translation>{name}, vorhergesagt</translation>
</message>
<message>
<source>prediction area</source>
<translation>Vorhersagegebiet</translation>
</message>
<message>
<source>prediction intervals</source>
<translation>Vorhersageintervalle</translation>
</message>
<message>
<source>prediction locations</source>
<translation>Vorhersageorte</translation>
</message>
<message>
<source>predictor</source>
<translation>Prädiktor</translation>
</message>
<message>
<source>predictor selection</source>
<translation>Prädiktorauswahl</translation>
</message>
<message>
<source>presence</source>
<translation>Präsenz</translation>
</message>
<message>
<source>presence and absence</source>
<translation>Präsenz und Absenz</translation>
</message>
<message>
<source>presence and background</source>
<translation>Präsenz und Hintergrund</translation>
</message>
<message>
<source>present</source>
<translation>Präsenz</translation>
</message>
<message>
<source>probability of correct classification</source>
<translation>Wahrscheinlichkeit korrekter Klassifikation</translation>
</message>
<message>
<source>probability of exceeding {threshold}</source>
<translation>Überschreitungswahrscheinlichkeit für {threshold}</translation>
</message>
<message>
<source>producer's accuracy</source>
<translation>Produzentengenauigkeit</translation>
</message>
<message>
<source>producer's accuracy (recall)</source>
<translation>Produzentengenauigkeit (Recall)</translation>
</message>
<message>
<source>proportion above {threshold} where the exceedance probability is {interval}</source>
<translation>Anteil über {threshold} bei einer Überschreitungswahrscheinlichkeit von {interval}</translation>
</message>
<message>
<source>proportion of the map beyond the validated distances</source>
<translation>Anteil der Karte jenseits der validierten Distanzen</translation>
</message>
<message>
<source>quantity</source>
<translation>Größe</translation>
</message>
<message>
<source>random folds</source>
<translation>zufällige Folds</translation>
</message>
<message>
<source>random forest</source>
<translation>Random Forest</translation>
</message>
<message>
<source>random ranking baseline</source>
<translation>Baseline mit zufälliger Rangfolge</translation>
</message>
<message>
<source>random seed</source>
<translation>Zufallsstartwert</translation>
</message>
<message>
<source>range parameter (m)</source>
<translation>Reichweitenparameter (m)</translation>
</message>
<message>
<source>raster</source>
<translation>Raster</translation>
</message>
<message>
<source>reduction in RMSE relative to the linear model (%)</source>
<translation>Verringerung des RMSE gegenüber dem linearen Modell (%)</translation>
</message>
<message>
<source>region of optimistic bias</source>
<translation>Bereich optimistischer Verzerrung</translation>
</message>
<message>
<source>regression kriging</source>
<translation>Regressionskriging</translation>
</message>
<message>
<source>relative easting ({unit})</source>
<translation>relativer Rechtswert ({unit})</translation>
</message>
<message>
<source>relative lag, eastwards</source>
<translation>relative Lag-Distanz nach Osten</translation>
</message>
<message>
<source>relative lag, northwards</source>
<translation>relative Lag-Distanz nach Norden</translation>
</message>
<message>
<source>relative northing ({unit})</source>
<translation>relativer Hochwert ({unit})</translation>
</message>
<message>
<source>remarks</source>
<translation>Anmerkungen</translation>
</message>
<message>
<source>residual (units of {name})</source>
<translation>Residuum (Einheiten von {name})</translation>
</message>
<message>
<source>response type</source>
<translation>Typ der Zielgröße</translation>
</message>
<message>
<source>role (rows)</source>
<translation>Rolle (Zeilen)</translation>
</message>
<message>
<source>sampling design</source>
<translation>Stichprobendesign</translation>
</message>
<message>
<source>sampling design, stratified random sample, probability sample, sample size, accuracy assessment, reference data, ground truth, olofsson, infill, spatial coverage, survey</source>
<translation>sampling design, stratified random sample, probability sample, sample size, accuracy assessment, reference data, ground truth, olofsson, infill, spatial coverage, survey, stichprobendesign, geschichtete zufallsstichprobe, stratifiziert, wahrscheinlichkeitsstichprobe, stichprobenumfang, genauigkeitsbewertung, referenzdaten, verdichtung, erhebung</translation>
</message>
<message>
<source>scikit-learn could not be downloaded ({reason}). Check the network and the proxy under Settings &gt; Options &gt; Network, and rerun Install scikit-learn.</source>
<translation>scikit-learn konnte nicht heruntergeladen werden ({reason}). Prüfen Sie das Netzwerk und den Proxy unter Einstellungen &gt; Optionen &gt; Netzwerk und führen Sie „scikit-learn installieren“ erneut aus.</translation>
</message>
<message>
<source>scikit-learn is not usable in this QGIS installation ({reason}).</source>
<translation>scikit-learn funktioniert in dieser QGIS-Installation nicht ({reason}).</translation>
</message>
<message>
<source>scikit-learn {version} is installed in {path}.</source>
<translation>scikit-learn {version} ist in {path} installiert.</translation>
</message>
<message>
<source>scored on fewer rows</source>
<translation>an weniger Zeilen bewertet</translation>
</message>
<message>
<source>second spatial field</source>
<translation>zweites räumliches Zufallsfeld</translation>
</message>
<message>
<source>selected automatically</source>
<translation>automatisch gewählt</translation>
</message>
<message>
<source>selected on all samples</source>
<translation>auf allen Proben ausgewählt</translation>
</message>
<message>
<source>semivariance</source>
<translation>Semivarianz</translation>
</message>
<message>
<source>semivariance (squared units of {name})</source>
<translation>Semivarianz (quadrierte Einheiten von {name})</translation>
</message>
<message>
<source>sensitivity</source>
<translation>Sensitivität</translation>
</message>
<message>
<source>setting</source>
<translation>Einstellung</translation>
</message>
<message>
<source>simple random sampling</source>
<translation>einfache Zufallsstichprobe</translation>
</message>
<message>
<source>sites</source>
<translation>Standorte</translation>
</message>
<message>
<source>sklearn, pip, dependency, setup, random forest, gradient boosting, machine learning</source>
<translation>sklearn, pip, dependency, setup, random forest, gradient boosting, machine learning, abhängigkeit, einrichtung, maschinelles lernen</translation>
</message>
<message>
<source>space-time folds</source>
<translation>Raum-Zeit-Folds</translation>
</message>
<message>
<source>spatial field</source>
<translation>räumliches Zufallsfeld</translation>
</message>
<message>
<source>spatial infill sampling</source>
<translation>räumliche Verdichtungsbeprobung</translation>
</message>
<message>
<source>spatially varying slopes</source>
<translation>räumlich variierende Steigungen</translation>
</message>
<message>
<source>specificity</source>
<translation>Spezifität</translation>
</message>
<message>
<source>stacked ensemble</source>
<translation>Stacking-Ensemble</translation>
</message>
<message>
<source>standard deviation over repeats</source>
<translation>Standardabweichung über die Wiederholungen</translation>
</message>
<message>
<source>standard deviations</source>
<translation>Standardabweichungen</translation>
</message>
<message>
<source>standard error</source>
<translation>Standardfehler</translation>
</message>
<message>
<source>stated</source>
<translation>angegeben</translation>
</message>
<message>
<source>stratified random sampling</source>
<translation>geschichtete Zufallsstichprobe</translation>
</message>
<message>
<source>stratified: by the map's classes, by quantiles of a continuous map, or by compact parts of a boundary. simple: one stratum. infill: far from the existing samples, to improve a map; such points cannot validate it.</source>
<translation>stratified: nach den Klassen der Karte, nach Quantilen einer stetigen Karte oder nach kompakten Teilen eines Gebiets. simple: eine Schicht. infill: fern der vorhandenen Proben, um eine Karte zu verbessern; zur Validierung eignen sich solche Punkte nicht.</translation>
</message>
<message>
<source>stratum</source>
<translation>Schicht</translation>
</message>
<message>
<source>strict: independent of row order, and never optimistic within the two limits above. cast: reproduces the R package CAST.</source>
<translation>strict: unabhängig von der Zeilenreihenfolge und innerhalb der beiden obigen Grenzen nie optimistisch. cast: reproduziert das R-Paket CAST.</translation>
</message>
<message>
<source>such as {example}</source>
<translation>etwa {example}</translation>
</message>
<message>
<source>target rasters</source>
<translation>Zielraster</translation>
</message>
<message>
<source>target standard error</source>
<translation>angestrebter Standardfehler</translation>
</message>
<message>
<source>term</source>
<translation>Term</translation>
</message>
<message>
<source>test</source>
<translation>Test</translation>
</message>
<message>
<source>test rows</source>
<translation>Testzeilen</translation>
</message>
<message>
<source>the class is never observed</source>
<translation>die Klasse wird nie beobachtet</translation>
</message>
<message>
<source>the class is never predicted</source>
<translation>die Klasse wird nie vorhergesagt</translation>
</message>
<message>
<source>the convex hull of the presences</source>
<translation>der konvexen Hülle der Präsenzen</translation>
</message>
<message>
<source>the convex hull of the presences and TARGETS</source>
<translation>der konvexen Hülle der Präsenzen und von TARGETS</translation>
</message>
<message>
<source>the ensemble</source>
<translation>Ensemble</translation>
</message>
<message>
<source>the least-squares residuals of '{name}'</source>
<translation>die Kleinste-Quadrate-Residuen von '{name}'</translation>
</message>
<message>
<source>the majority class baseline</source>
<translation>die Mehrheitsklassen-Baseline</translation>
</message>
<message>
<source>the mean</source>
<translation>Mittelwert</translation>
</message>
<message>
<source>the mean baseline</source>
<translation>die Mittelwert-Baseline</translation>
</message>
<message>
<source>the observed values do not vary</source>
<translation>die beobachteten Werte variieren nicht</translation>
</message>
<message>
<source>the other colours of the checkerboard contain no samples</source>
<translation>die übrigen Farben des Schachbretts enthalten keine Proben</translation>
</message>
<message>
<source>the other metrics are reported unweighted, under kNNDM folds</source>
<translation>die übrigen Gütemaße sind ungewichtet für kNNDM-Folds angegeben</translation>
</message>
<message>
<source>the predictions do not vary</source>
<translation>die Vorhersagen variieren nicht</translation>
</message>
<message>
<source>the predictor rasters</source>
<translation>den Prädiktorrastern</translation>
</message>
<message>
<source>the response is constant, or the predictors explain it exactly.</source>
<translation>Die Zielgröße ist konstant, oder die Prädiktoren erklären sie exakt.</translation>
</message>
<message>
<source>the scored rows do not include both response values, 0 and 1</source>
<translation>die bewerteten Zeilen enthalten nicht beide Werte der Zielgröße, 0 und 1</translation>
</message>
<message>
<source>the sites form no more distinct clusters</source>
<translation>die Standorte bilden keine weiteren unterscheidbaren Cluster</translation>
</message>
<message>
<source>the variogram does not reach a sill within the maximum lag ({lag} m), which indicates a trend. Add predictors that explain the trend.</source>
<translation>Das Variogramm erreicht innerhalb der maximalen Lag-Distanz ({lag} m) keinen Sill, was auf einen Trend hinweist. Ergänzen Sie Prädiktoren, die den Trend erklären.</translation>
</message>
<message>
<source>the variogram is flat, so no spatial autocorrelation is detected.</source>
<translation>Das Variogramm ist flach, es ist also keine räumliche Autokorrelation erkennbar.</translation>
</message>
<message>
<source>there are only {unit_count} {units}</source>
<translation>es gibt nur {unit_count} {units}</translation>
</message>
<message>
<source>there are too few sites for a confidence interval</source>
<translation>es gibt zu wenige Standorte für ein Konfidenzintervall</translation>
</message>
<message>
<source>there are {position_count} distinct positions, and a variogram requires at least {min_position_count}.</source>
<translation>Es gibt {position_count} verschiedene Positionen, und ein Variogramm benötigt {min_position_count}.</translation>
</message>
<message>
<source>there is only one class</source>
<translation>es gibt nur eine Klasse</translation>
</message>
<message>
<source>this map</source>
<translation>diese Karte</translation>
</message>
<message>
<source>this map (nested stacking)</source>
<translation>diese Karte (verschachteltes Stacking)</translation>
</message>
<message>
<source>this map, over the prediction area</source>
<translation>diese Karte, im Vorhersagegebiet</translation>
</message>
<message>
<source>this map, unweighted kNNDM cross-validation</source>
<translation>diese Karte, ungewichtete kNNDM-Kreuzvalidierung</translation>
</message>
<message>
<source>threshold</source>
<translation>Schwellenwert</translation>
</message>
<message>
<source>times selected in {count} training sets</source>
<translation>Auswahlhäufigkeit in {count} Trainingsmengen</translation>
</message>
<message>
<source>total</source>
<translation>Summe</translation>
</message>
<message>
<source>training</source>
<translation>Training</translation>
</message>
<message>
<source>training rows</source>
<translation>Trainingszeilen</translation>
</message>
<message>
<source>transform has {coefficient_count} coefficients. Pass an Affine object, or the 6 coefficients of a GDAL geotransform.</source>
<translation>transform hat {coefficient_count} Koeffizienten. Übergeben Sie ein Affine-Objekt oder die 6 Koeffizienten einer GDAL-Geotransformation.</translation>
</message>
<message>
<source>true positive rate</source>
<translation>Richtig-positiv-Rate</translation>
</message>
<message>
<source>tuning {label}: {values}</source>
<translation>Optimierung von {label}: {values}</translation>
</message>
<message>
<source>upper confidence bound of the error</source>
<translation>obere Konfidenzgrenze des Fehlers</translation>
</message>
<message>
<source>user's accuracy</source>
<translation>Nutzergenauigkeit</translation>
</message>
<message>
<source>user's accuracy (precision)</source>
<translation>Nutzergenauigkeit (Precision)</translation>
</message>
<message>
<source>user-defined folds</source>
<translation>benutzerdefinierte Folds</translation>
</message>
<message>
<source>value</source>
<translation>Wert</translation>
</message>
<message>
<source>values has shape {shape}, but a raster must have shape (rows, columns). Wrap each band in its own Raster.</source>
<translation>values hat die Form {shape}, ein Raster benötigt aber die Form (Zeilen, Spalten). Übergeben Sie jeden Kanal als eigenes Raster-Objekt.</translation>
</message>
<message>
<source>variogram, semivariogram, spatial autocorrelation, geostatistics, kriging, nugget, sill, anisotropy, block size</source>
<translation>variogram, semivariogram, spatial autocorrelation, geostatistics, kriging, nugget, sill, anisotropy, block size, variogramm, semivariogramm, räumliche autokorrelation, geostatistik, reichweite, anisotropie, blockgröße</translation>
</message>
<message>
<source>weight</source>
<translation>Gewicht</translation>
</message>
<message>
<source>weight (ha per point)</source>
<translation>Gewicht (ha pro Punkt)</translation>
</message>
<message>
<source>weights</source>
<translation>Gewichte</translation>
</message>
<message>
<source>whole map</source>
<translation>gesamte Karte</translation>
</message>
<message>
<source>xy has {position_count} rows, but OBSERVED has {row_count}. Provide one position for each row.</source>
<translation>xy hat {position_count} Zeilen, OBSERVED aber {row_count}. Geben Sie eine Position pro Zeile an.</translation>
</message>
<message>
<source>yes</source>
<translation>ja</translation>
</message>
<message>
<source>zone</source>
<translation>Zone</translation>
</message>
<message>
<source>{cell_count} Voronoi cells exceed the limit of {max_count}. Increase BLOCK_SIZE, or set SHAPE to square.</source>
<translation>{cell_count} Voronoi-Zellen überschreiten die Obergrenze von {max_count}. Erhöhen Sie BLOCK_SIZE oder setzen Sie SHAPE auf square.</translation>
</message>
<message>
<source>{clipped_count} of {prediction_count} held-out predictions were clipped to 0, in folds with no negative training sample. The map is not clipped, so enable ALLOW_NEGATIVE to score unclipped predictions.</source>
<translation>{clipped_count} von {prediction_count} Testvorhersagen wurden in Folds ohne negative Trainingsprobe auf 0 begrenzt. Die Karte wird nicht begrenzt; aktivieren Sie daher ALLOW_NEGATIVE, um sie zu bewerten.</translation>
</message>
<message>
<source>{count} folds test this location. Click again for the next.</source>
<translation>{count} Folds testen diesen Ort. Klicken Sie erneut, um den nächsten zu sehen.</translation>
</message>
<message>
<source>{count} selected</source>
<translation>{count} gewählt</translation>
</message>
<message>
<source>{design} matches the prediction area (W = {w}), but the improvement is too small to justify a more complex design.</source>
<translation>Das Design {design} passt zum Vorhersagegebiet (W = {w}), aber die Verbesserung ist zu gering, um es vorzuziehen.</translation>
</message>
<message>
<source>{design} was excluded. {reason}</source>
<translation>Ausgelassen: {design}. {reason}</translation>
</message>
<message>
<source>{distance} standard deviations</source>
<translation>{distance} Standardabweichungen</translation>
</message>
<message>
<source>{effective_count} of {site_count} sites</source>
<translation>{effective_count} von {site_count} Standorten</translation>
</message>
<message>
<source>{empty_count} of the {k} folds have an empty training set. Reduce TIME_BUFFER or BUFFER, or increase K or K_TIME.</source>
<translation>{empty_count} der {k} Folds haben eine leere Trainingsmenge. Verringern Sie TIME_BUFFER oder BUFFER, oder erhöhen Sie K oder K_TIME.</translation>
</message>
<message>
<source>{failed_count} of the {candidate_count} combinations in PARAMETER_GRID gave no prediction, and were not considered.</source>
<translation>{failed_count} der {candidate_count} Kombinationen in PARAMETER_GRID lieferten keine Vorhersage und wurden nicht berücksichtigt.</translation>
</message>
<message>
<source>{first_parameter} and {second_parameter} would both be written to {path}. Specify a separate file for each.</source>
<translation>{first_parameter} und {second_parameter} würden beide nach {path} geschrieben. Wählen Sie je eine eigene Datei.</translation>
</message>
<message>
<source>{fold_count} folds exceed the limit of {max_count} for the selected models and {row_count} rows. Build kNNDM, block or random folds first, and validate on that design.</source>
<translation>{fold_count} Folds überschreiten die Obergrenze von {max_count} für diese Modelle und {row_count} Zeilen. Erstellen Sie zuerst kNNDM-Folds, Block-Folds oder zufällige Folds und validieren Sie damit.</translation>
</message>
<message>
<source>{group_count} values of BY would produce more than {max_count} bands. Select a BY field with fewer values, or predict at TARGETS.</source>
<translation>{group_count} Werte von BY ergäben über {max_count} Kanäle. Verwenden Sie gröbere Gruppen oder sagen Sie an TARGETS vorher.</translation>
</message>
<message>
<source>{k} folds allow a radius of {radius} m.</source>
<translation>{k} Folds erlauben einen Radius von {radius} m.</translation>
</message>
<message>
<source>{label} (ha)</source>
<translation>{label} (ha)</translation>
</message>
<message>
<source>{level}% confidence interval</source>
<translation>{level}-%-Konfidenzintervall</translation>
</message>
<message>
<source>{location} has an output file or a NoData value that must be replaced in each fold, which is not possible in a nested model. Move that step to the outer model.</source>
<translation>{location} hat eine Ausgabedatei oder einen NoData-Wert, die in jedem Fold ersetzt werden müssen, was in einem verschachtelten Modell nicht möglich ist. Verschieben Sie diesen Schritt in das äußere Modell.</translation>
</message>
<message>
<source>{location} reads the samples through '{reference}', which includes the held-out rows and would make the error estimate too low. Pass the samples only to a layer parameter, as @train or @test.</source>
<translation>{location} liest die Proben über '{reference}'. Das schließt die zurückgehaltenen Zeilen ein und ergäbe eine zu niedrige Fehlerschätzung. Übergeben Sie die Proben nur an einen Layerparameter, als @train oder @test.</translation>
</message>
<message>
<source>{location} would modify existing data in every fold. Use an algorithm that writes a new output.</source>
<translation>{location} würde in jedem Fold vorhandene Daten ändern. Verwenden Sie einen Algorithmus, der eine neue Ausgabe schreibt.</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>{low} bis {high}</translation>
</message>
<message>
<source>{metric} against {name}, with any other tuned parameters at their best values.</source>
<translation>{metric} gegen {name}, mit etwaigen weiteren optimierten Parametern auf ihren besten Werten.</translation>
</message>
<message>
<source>{metric} {value} (too few sites for a confidence interval)</source>
<translation>{metric} {value} (zu wenige Standorte für ein Konfidenzintervall)</translation>
</message>
<message>
<source>{metric} {value} ({level}% confidence interval {low} to {high})</source>
<translation>{metric} {value} ({level}-%-Konfidenzintervall {low} bis {high})</translation>
</message>
<message>
<source>{models} was excluded, because fitting it to {fold_count} folds would be slow. Add the model to MODELS, or use fewer folds.</source>
<translation>Ausgelassen, weil die Anpassung an {fold_count} Folds langsam wäre: {models}. Nennen Sie das Modell in MODELS oder verwenden Sie weniger Folds.</translation>
</message>
<message>
<source>{model} cannot be fitted to the {position_count} positions. {cause}</source>
<translation>{model} lässt sich nicht an die {position_count} Positionen anpassen. {cause}</translation>
</message>
<message>
<source>{model} could not be fitted, or returned no prediction, in {failed_count} of {fold_count} folds, so the model was excluded.</source>
<translation>Das Modell {model} ließ sich in {failed_count} von {fold_count} Folds nicht anpassen oder lieferte keine Vorhersage und wurde daher ausgelassen.</translation>
</message>
<message>
<source>{model} has no prediction for {omitted_count} of the {row_count} held-out rows.</source>
<translation>{model} hat für {omitted_count} der {row_count} zurückgehaltenen Zeilen keine Vorhersage.</translation>
</message>
<message>
<source>{model} is a regressor, and cannot predict classes. Pass a classifier.</source>
<translation>{model} ist ein Regressor und kann keine Klassen vorhersagen. Übergeben Sie einen Klassifikator.</translation>
</message>
<message>
<source>{model} was excluded.</source>
<translation>Das Modell {model} wurde ausgelassen.</translation>
</message>
<message>
<source>{name} must be a finite number, but is {value}.</source>
<translation>{name} darf nicht {value} sein: Geben Sie eine endliche Zahl an.</translation>
</message>
<message>
<source>{name} must be a number {valid_range}, but is {value}.</source>
<translation>{name} darf nicht {value} sein: Geben Sie eine Zahl {valid_range} an.</translation>
</message>
<message>
<source>{name} must be an integer, but is {value}.</source>
<translation>{name} darf nicht {value} sein: Geben Sie eine ganze Zahl an.</translation>
</message>
<message>
<source>{name} must be greater than 0, but is {value}.</source>
<translation>{name} darf nicht {value} sein: Geben Sie eine Zahl über 0 an.</translation>
</message>
<message>
<source>{name} must be one of {options}, but is '{value}'.</source>
<translation>{name} darf nicht '{value}' sein: Wählen Sie aus {options}.</translation>
</message>
<message>
<source>{name} must have one value for each of the {row_count} rows.</source>
<translation>{name} benötigt einen Wert für jede der {row_count} Zeilen.</translation>
</message>
<message>
<source>{output} would overwrite {input} ({path}). Specify another file.</source>
<translation>{output} würde {input} ({path}) überschreiben. Wählen Sie eine andere Datei.</translation>
</message>
<message>
<source>{parameter} applies only to a continuous response. Unset the parameter, or set KIND to numeric.</source>
<translation>{parameter} gilt nur für eine stetige Zielgröße. Leeren Sie den Parameter oder setzen Sie KIND auf numeric.</translation>
</message>
<message>
<source>{parameter} cannot be appended to a layer. Specify an output file.</source>
<translation>{parameter} kann nicht an einen Layer angehängt werden. Wählen Sie dafür eine Datei.</translation>
</message>
<message>
<source>{parameter} cannot be opened. Check its path and format.</source>
<translation>{parameter} kann nicht geöffnet werden. Prüfen Sie Pfad und Format.</translation>
</message>
<message>
<source>{parameter} cannot be saved as {extension}. Select .gpkg or .csv.</source>
<translation>{parameter} kann nicht als {extension} gespeichert werden. Wählen Sie .gpkg oder .csv.</translation>
</message>
<message>
<source>{parameter} cannot be transformed to the samples' CRS. Check the CRS of both layers, and clip the layer to the study area.</source>
<translation>{parameter} lässt sich nicht in das KBS der Proben transformieren. Prüfen Sie das KBS beider Layer und schneiden Sie den Layer auf das Untersuchungsgebiet zu.</translation>
</message>
<message>
<source>{parameter} changed while it was being read. Save the layer to a file, and rerun the algorithm.</source>
<translation>{parameter} wurde während des Lesens geändert. Speichern Sie den Layer in eine Datei und starten Sie erneut.</translation>
</message>
<message>
<source>{parameter} contains no polygons. Check the layer, its filter and its selection.</source>
<translation>{parameter} enthält keine Polygone. Prüfen Sie Layer, Filter und Auswahl.</translation>
</message>
<message>
<source>{parameter} contains none of the points: the layers are {distance} m apart. Check the CRS and the axis order of both layers.</source>
<translation>{parameter} enthält keinen der Punkte: Die Layer liegen {distance} m auseinander. Prüfen Sie das KBS beider Layer und ob Breite und Länge vertauscht sind.</translation>
</message>
<message>
<source>{parameter} has invalid characters near row {row}: its text encoding is not UTF-8. Save it as 'CSV UTF-8', or set the layer's encoding.</source>
<translation>{parameter} enthält nahe Zeile {row} ungültige Zeichen: Die Kodierung ist nicht UTF-8. Speichern Sie die Datei als 'CSV UTF-8' oder stellen Sie die Kodierung des Layers ein.</translation>
</message>
<message>
<source>{parameter} has latitudes beyond 90°, as in {coordinates}: the axis order is probably reversed. X must be the longitude and Y the latitude.</source>
<translation>{parameter} hat Breitengrade über 90°, etwa bei {coordinates}: Breite und Länge scheinen vertauscht. X muss der Längengrad und Y der Breitengrad sein.</translation>
</message>
<message>
<source>{parameter} has no CRS and was read as {crs}. If this CRS is incorrect, assign the correct CRS to the layer.</source>
<translation>{parameter} hat kein KBS und wurde als {crs} gelesen. Weisen Sie eines zu, falls das falsch ist.</translation>
</message>
<message>
<source>{parameter} has no CRS, so areas assume that its unit is the metre. Assign a CRS to the layer.</source>
<translation>{parameter} hat kein KBS, daher wird für Flächen die Einheit Meter angenommen. Weisen Sie dem Layer ein KBS zu.</translation>
</message>
<message>
<source>{parameter} has no rows. Check the layer, its filter and its selection.</source>
<translation>{parameter} hat keine Zeilen. Prüfen Sie Layer, Filter und Auswahl.</translation>
</message>
<message>
<source>{parameter} has no usable prediction locations. Check its CRS, filter and selection.</source>
<translation>{parameter} hat keine verwendbaren Vorhersageorte. Prüfen Sie KBS, Filter und Auswahl.</translation>
</message>
<message>
<source>{parameter} has no valid cells in {names}. Check the NoData value.</source>
<translation>{parameter} hat keine gültigen Zellen in {names}. Prüfen Sie den NoData-Wert.</translation>
</message>
<message>
<source>{parameter} has rows above its header, so its selection, filter or feature limit cannot be applied. Delete those rows from the file.</source>
<translation>{parameter} hat Zeilen über der Kopfzeile, daher sind Auswahl, Filter oder Objektlimit nicht anwendbar. Löschen Sie diese Zeilen aus der Datei.</translation>
</message>
<message>
<source>{parameter} has the CRS {crs}, but its coordinates are probably in degrees. If so, assign EPSG:4326 to the layer and rerun the algorithm.</source>
<translation>{parameter} ist als {crs} ausgewiesen, aber die Koordinaten sehen wie Gradangaben aus. Falls das zutrifft, weisen Sie dem Layer EPSG:4326 zu und starten Sie erneut.</translation>
</message>
<message>
<source>{parameter} is '{name}', a coordinate field. Select the field with the measured values.</source>
<translation>{parameter} ist '{name}', eine Koordinate. Wählen Sie das Feld mit den Messwerten.</translation>
</message>
<message>
<source>{parameter} is '{name}', the layer's primary key. Select the field with the measured values.</source>
<translation>{parameter} ist '{name}', der Primärschlüssel des Layers. Wählen Sie das Feld mit den Messwerten.</translation>
</message>
<message>
<source>{parameter} is a table with no geometry. Load it with its coordinates, as a delimited text layer.</source>
<translation>{parameter} ist eine Tabelle ohne Geometrie. Laden Sie sie mit ihren Koordinaten als Layer aus getrenntem Text.</translation>
</message>
<message>
<source>{parameter} is a table with the coordinates '{x}' and '{y}', which are in the valid range of degrees. Under the advanced parameters, set INPUT_CRS to their CRS. If the samples are in local metres, set X_FIELD and Y_FIELD instead.</source>
<translation>{parameter} ist eine Tabelle mit den Koordinaten '{x}' und '{y}', die Gradangaben sein könnten. Setzen Sie in den erweiterten Parametern INPUT_CRS auf ihr KBS. Liegen die Proben in lokalen Metern vor, geben Sie stattdessen X_FIELD und Y_FIELD an.</translation>
</message>
<message>
<source>{parameter} is not valid JSON: {reason}. Enclose names and text in double quotes.</source>
<translation>{parameter} ist kein gültiges JSON: {reason}. Setzen Sie Namen und Text in doppelte Anführungszeichen.</translation>
</message>
<message>
<source>{parameter} is read as lon/lat, but {coordinates} is not in degrees. Assign the correct CRS to the layer.</source>
<translation>{parameter} wird als Länge/Breite gelesen, aber {coordinates} ist keine Gradangabe. Weisen Sie das KBS zu, in dem die Koordinaten vorliegen.</translation>
</message>
<message>
<source>{parameter} is required. Select a field.</source>
<translation>{parameter} ist erforderlich. Wählen Sie ein Feld.</translation>
</message>
<message>
<source>{parameter} is written as a GeoTIFF. Specify a file name that ends in .tif.</source>
<translation>{parameter} wird als GeoTIFF geschrieben. Wählen Sie einen Dateinamen mit der Endung .tif.</translation>
</message>
<message>
<source>{parameter} is {bound}, but '{name}' reaches {extreme}. Samples beyond the bound: {outside_count}. Correct these samples, add any NoData value to MISSING, or change {parameter}.</source>
<translation>{parameter} ist {bound}, aber '{name}' erreicht {extreme}. Proben jenseits der Grenze: {outside_count}. Korrigieren Sie diese, geben Sie einen NoData-Wert als MISSING an oder ändern Sie {parameter}.</translation>
</message>
<message>
<source>{parameter} must be Raster objects, but contains a value of type {type_name}. Wrap each band with Raster.from_array.</source>
<translation>{parameter} muss aus Raster-Objekten bestehen, enthält aber einen Wert vom Typ {type_name}. Wandeln Sie jeden Kanal mit Raster.from_array um.</translation>
</message>
<message>
<source>{parameter} must be a GeoDataFrame or an array of two columns, x and y.</source>
<translation>{parameter} muss ein GeoDataFrame oder ein Array mit zwei Spalten, x und y, sein.</translation>
</message>
<message>
<source>{parameter} must be a number, but is '{value}'. Use a decimal point and no unit.</source>
<translation>{parameter} darf nicht '{value}' sein: Geben Sie eine Zahl mit Dezimalpunkt und ohne Einheit ein.</translation>
</message>
<message>
<source>{parameter} must be a raster file. Save the layer as a GeoTIFF first.</source>
<translation>{parameter} muss eine Rasterdatei sein. Speichern Sie den Layer zuerst als GeoTIFF.</translation>
</message>
<message>
<source>{parameter} must contain only points or only polygons. Convert lines to points first, and set SITE to the field that identifies each point's line.</source>
<translation>{parameter} darf nur Punkte oder nur Polygone enthalten. Wandeln Sie Linien zuerst in Punkte um und geben Sie die Linien-ID jedes Punktes als SITE an.</translation>
</message>
<message>
<source>{parameter} overrides {ignored_parameter}.</source>
<translation>{parameter} hat Vorrang vor {ignored_parameter}.</translation>
</message>
<message>
<source>{parameter} specifies the table name '{table}', which only a GeoPackage supports. Select a .gpkg file, or remove the table name.</source>
<translation>{parameter} nennt eine Tabelle, '{table}', was nur ein GeoPackage unterstützt. Wählen Sie eine .gpkg-Datei oder entfernen Sie den Tabellennamen.</translation>
</message>
<message>
<source>{parameter} was not written, because MAP is not categorical.</source>
<translation>{parameter} wurde nicht geschrieben, weil MAP nicht kategorial ist.</translation>
</message>
<message>
<source>{parameter} was not written, because TARGETS is set and the map has no grid.</source>
<translation>{parameter} wurde nicht geschrieben, weil TARGETS angegeben ist und die Karte kein Gitter hat.</translation>
</message>
<message>
<source>{parameter} would replace the raster '{name}' in {path}. Specify a new file, or 'Save to GeoPackage' with another layer name.</source>
<translation>{parameter} würde das Raster '{name}' in {path} ersetzen. Wählen Sie eine neue Datei oder 'In GeoPackage speichern' mit einem anderen Layernamen.</translation>
</message>
<message>
<source>{parameter} would replace {path}, which belongs to {dataset}. Specify another file name.</source>
<translation>{parameter} würde die Datei {path} ersetzen, die zu {dataset} gehört. Wählen Sie einen anderen Dateinamen.</translation>
</message>
<message>
<source>{parameter}: field '{name}' does not exist. The fields are: {available_names}.</source>
<translation>{parameter}: Es gibt kein Feld '{name}'. Die Felder sind: {available_names}.</translation>
</message>
<message>
<source>{parameter}: none of the columns {names} is recognised as a coordinate. Name the coordinate columns x and y, or lon and lat.</source>
<translation>{parameter}: Keine der Spalten {names} wird als Koordinate erkannt. Nennen Sie die Koordinatenspalten x und y oder lon und lat.</translation>
</message>
<message>
<source>{parameter}: predictor '{name}' does not exist. The predictors are: {available_names}.</source>
<translation>{parameter}: Es gibt keinen Prädiktor '{name}'. Die Prädiktoren sind: {available_names}.</translation>
</message>
<message>
<source>{path} cannot be read completely. The file is probably corrupt or truncated. Copy or export it again.</source>
<translation>{path} kann nicht vollständig gelesen werden. Die Datei ist möglicherweise beschädigt: Kopieren oder exportieren Sie sie erneut.</translation>
</message>
<message>
<source>{path} cannot be replaced, because it is loaded in QGIS or open in another program. Remove the layer or close the file, or specify another name.</source>
<translation>{path} kann nicht ersetzt werden, weil die Datei in QGIS geladen oder in einem anderen Programm geöffnet ist. Entfernen Sie den Layer, schließen Sie die Datei oder wählen Sie einen anderen Namen.</translation>
</message>
<message>
<source>{path} contains several layers ({names}), which would all be overwritten. Specify a new file, or 'Save to GeoPackage' to add a layer.</source>
<translation>{path} enthält mehrere Layer ({names}), die alle ersetzt würden. Wählen Sie eine neue Datei oder 'In GeoPackage speichern', um einen Layer hinzuzufügen.</translation>
</message>
<message>
<source>{path} could not be written completely ({reason}). Check the free disk space and permissions, or select a GeoPackage.</source>
<translation>{path} konnte nicht vollständig geschrieben werden ({reason}). Prüfen Sie Speicherplatz und Berechtigungen oder wählen Sie ein GeoPackage.</translation>
</message>
<message>
<source>{path} does not describe this run's result, so it was renamed to {name}.</source>
<translation>{path} beschreibt nicht das Ergebnis dieser Ausführung und wurde daher in {name} umbenannt.</translation>
</message>
<message>
<source>{path} exists and is not part of an earlier export. Set FOLDER to an empty directory.</source>
<translation>{path} existiert und gehört nicht zu einem früheren Export. Wählen Sie für FOLDER ein leeres Verzeichnis.</translation>
</message>
<message>
<source>{path} is read-only or locked. Close the program that uses the file, or specify another output path.</source>
<translation>{path} ist schreibgeschützt oder gesperrt. Schließen Sie das Programm, das die Datei verwendet, oder wählen Sie einen anderen Ausgabepfad.</translation>
</message>
<message>
<source>{percent}% of BOUNDARY is NoData in the predictor rasters, and therefore in the map.</source>
<translation>{percent} % von BOUNDARY sind in den Prädiktorrastern NoData und damit auch in der Karte.</translation>
</message>
<message>
<source>{percent}% of the map is beyond the validated distances. The estimate applies to the remaining area: within {distance} of a sample, and with a dissimilarity below {dissimilarity}. Beyond these limits, the estimate is an extrapolation and can substantially understate the error.</source>
<translation>{percent} % der Karte liegen jenseits der validierten Distanzen. Die Schätzung gilt für den Rest: höchstens {distance} von einer Probe entfernt und mit einer Unähnlichkeit unter {dissimilarity}. Andernorts ist sie eine Extrapolation, und der Fehler kann weit größer sein.</translation>
</message>
<message>
<source>{percent}% of the map is outside the area of applicability of the presences: these locations are unsuitable, or were not surveyed.</source>
<translation>{percent} % der Karte liegen außerhalb des Anwendbarkeitsbereichs der Präsenzen: Diese Fläche ist ungeeignet oder wurde nicht untersucht.</translation>
</message>
<message>
<source>{percent}% of the map is outside the area of applicability.</source>
<translation>{percent} % der Karte liegen außerhalb des Anwendbarkeitsbereichs.</translation>
</message>
<message>
<source>{percent}% of the predictions ({clipped_count} of {prediction_count}) were clipped to the bounds of the response: {bounds}.</source>
<translation>{percent} % der Vorhersagen ({clipped_count} von {prediction_count}) wurden auf den Wertebereich der Zielgröße begrenzt: {bounds}.</translation>
</message>
<message>
<source>{point_count} infill locations reduce the root mean square distance to the nearest sample from {previous_distance} to {distance}.</source>
<translation>{point_count} Verdichtungspunkte verringern das quadratische Mittel der Distanz zur nächsten Probe von {previous_distance} auf {distance}.</translation>
</message>
<message>
<source>{quantity} ({level}% interval)</source>
<translation>{quantity} ({level}-%-Intervall)</translation>
</message>
<message>
<source>{readable_count} of {written_count} rows can be read back</source>
<translation>{readable_count} von {written_count} Zeilen sind wieder lesbar</translation>
</message>
<message>
<source>{row_count} rows exceed the limit of {max_row_count}. Use a random subsample of INPUT, or run Cross-validate models with kNNDM folds.</source>
<translation>{row_count} Zeilen überschreiten die Obergrenze von {max_row_count}. Verwenden Sie eine zufällige Teilstichprobe von INPUT oder führen Sie „Modelle kreuzvalidieren“ mit kNNDM-Folds aus.</translation>
</message>
<message>
<source>{summary} The block size is not based on the autocorrelation range.</source>
<translation>{summary} Die Blockgröße wird ohne die Reichweite bestimmt.</translation>
</message>
<message>
<source>{term}: length scale on the major axis (m)</source>
<translation>{term}: Längenskala auf der Hauptachse (m)</translation>
</message>
<message>
<source>{term}: partial sill</source>
<translation>{term}: partieller Sill</translation>
</message>
<message>
<source>{title}, at one interior point of each polygon</source>
<translation>{title}, an einem inneren Punkt jedes Polygons</translation>
</message>
<message>
<source>{title}, log-transformed</source>
<translation>{title}, log-transformiert</translation>
</message>
<message>
<source>{title}: exceedance probability, threshold {threshold}</source>
<translation>{title}: Überschreitungswahrscheinlichkeit, Schwellenwert {threshold}</translation>
</message>
<message>
<source>{title}: expected error</source>
<translation>{title}: erwarteter Fehler</translation>
</message>
<message>
<source>{title}: outside the area of applicability</source>
<translation>{title}: außerhalb des Anwendbarkeitsbereichs</translation>
</message>
<message>
<source>{title}: probability of misclassification</source>
<translation>{title}: Fehlklassifikationswahrscheinlichkeit</translation>
</message>
<message>
<source>{title}: whole map</source>
<translation>{title}: gesamte Karte</translation>
</message>
<message>
<source>{title}: zones</source>
<translation>{title}: Zonen</translation>
</message>
<message>
<source>{value} ({lower_bound} to {upper_bound})</source>
<translation>{value} ({lower_bound} bis {upper_bound})</translation>
</message>
</context>
</TS>
