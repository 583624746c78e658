# Model-written word lists and processes: data and AI.
- name: nightly data warehouse load
  nodes: [CRM Export, Billing Database, Flat Files, SFTP Drop, Source Connector, Change Data Capture, High-Water Mark,
    Orchestrator, Landing Zone, Raw Layer, Schema Registry, Staging Table, Type Caster, Deduplicator, Reject Table,
    Lookup Table, Surrogate Keys, Customer Dimension, Product Dimension, Date Dimension, Sales Fact, Bridge Table,
    History Table, Star Schema, Merge Job, Partition, Daily Rollup, Materialized View, Finance Mart, Semantic Layer,
    OLAP Cube, Dashboard, Quality Tests, Row Count Audit, Freshness Monitor, Lineage Graph, Data Catalog, PII Masking,
    Backfill, Cold Archive, Control Table, Data Contract, Reverse ETL, Batch Window]
  edges: [extracts from, lands in, stages, casts, cleanses, deduplicates, masks, conforms, looks up, joins to, upserts,
    appends to, truncates, partitions, rolls up, refreshes, reconciles, audits, documents, traces, archives,
    backfills, schedules, waits for, rejects to, versions, references, exposes, changed rows, full dump, batch id,
    foreign key, load date, control totals, bad records, nightly, at month end, if late, on schema drift,
    incremental, one to many, syncs to, queries, advances]
  groups: [Source Systems, Ingestion, Cleansing, Core Model, Data Marts, Reporting, Governance, Job Control]
  process:
    - phase: Extraction
      summary: Extract the source data
      by: Scheduler
      steps:
        - Start the nightly run
        - {question: "Source systems ready?", if_no: [Wait ten minutes], then: wait}
        - Open the connections
        - together: [Export the orders, Export the customers, Export the products]
        - Copy the files to staging
    - phase: Validation
      summary: Validate the extracts
      by: ETL Job
      steps:
        - {input: Read the staged files, data: Staged files}
        - {question: "Schema as expected?", if_no: [Abort the run and page the engineer], then: stop}
        - Count the rows
        - {question: "All rows well formed?", if_no: [Move the bad rows to quarantine]}
        - {step: Profile the columns, optional: true}
    - phase: Transformation
      summary: Transform the data
      by: ETL Job
      steps:
        - Remove duplicates
        - {question: "Any foreign currencies?", if_yes: [Convert them to dollars]}
        - Look up the surrogate keys
        - {question: "All keys found?", if_no: [Insert placeholder members]}
        - Compute the measures
    - phase: Loading
      summary: Load the warehouse
      by: ETL Job
      steps:
        - phase: Dimension Update
          summary: Update the dimensions
          steps:
            - Compare the dimensions with yesterday's
            - {question: "What kind of change?", branches: {New member: Insert a row, Correction: Overwrite the row,
                Real change: Add a new version}}
        - Load the fact table
        - Reconcile the totals
        - {question: "Totals match the source?", if_no: [{step: Roll back and fix the load, by: Data Engineer}],
            then: retry, back_to: Load the fact table}
        - Commit the load
    - phase: Publishing
      summary: Publish the new data
      by: Scheduler
      steps:
        - {step: Rebuild the indexes, optional: true}
        - Refresh the dashboards
        - {question: "Refresh succeeded?", if_no: [Clear the cache], then: retry, back_to: Refresh the dashboards}
        - Mark the day as loaded
        - {output: Email the load report, data: Load report, optional: true}

- name: image classifier training
  nodes: [Raw Images, Class Labels, Duplicate Filter, Training Set, Validation Set, Test Set, Data Loader, Sampler,
    Random Crop, Color Jitter, Normalization, Mini-Batch, Pretrained Weights, Backbone, Convolution, Batch Norm, ReLU,
    Residual Block, Global Pooling, Dropout, Linear Head, Logits, Softmax, Cross-Entropy Loss, Backpropagation,
    Gradient Clipping, Optimizer, Weight Decay, Learning Rate Schedule, Warmup, Mixed Precision, GPU Cluster,
    Checkpoint, Early Stopping, Experiment Tracker, Hyperparameter Sweep, Random Seed, Loss Curve, Confusion Matrix,
    Top-1 Accuracy, Saliency Map, Calibration, Quantizer, Model Card]
  edges: [splits into, shuffles, samples, crops, flips, resizes, normalizes, batches, initializes, freezes, fine-tunes,
    activates, pools, skips to, predicts, penalizes, clips, updates, decays, regularizes, saves, resumes from, logs to,
    evaluates, tunes, plots, compresses, explains, pixels, feature maps, gradients, class scores, targets, step size,
    best weights, every epoch, every step, on plateau, if diverged, if overfitting, held out, forward pass,
    backward pass, averages]
  groups: [Dataset, Augmentation, Network, Optimization, Training Loop, Evaluation, Tracking, Export]
  process:
    - phase: Data Collection
      summary: Collect labeled images
      by: Data Engineer
      steps:
        - Gather images
        - {question: "Licensed for this use?", if_no: [Abandon the data source], then: stop}
        - Label the images
        - {step: Remove near duplicates, optional: true}
        - Count the images in each class
    - phase: Data Preparation
      summary: Prepare the data
      by: Data Engineer
      steps:
        - Resize the images
        - {question: "Classes balanced?", if_no: [Weight the rare classes]}
        - Split off validation and test sets
        - {step: Set up random crops and flips, optional: true}
    - phase: Model Setup
      summary: Set up the model
      by: ML Engineer
      steps:
        - phase: Architecture
          summary: Choose a network architecture
          steps:
            - Review the target hardware
            - {question: "Where will it run?", branches: {Phone: Choose a compact network,
                Server: Choose a large network, Browser: Choose a tiny network}}
        - {question: "Pretrained weights available?", if_yes: [Load them]}
        - Attach the output layer
        - {input: Read the hyperparameters, data: Hyperparameters, optional: true}
    - phase: Training
      summary: Train the model
      by: ML Engineer
      steps:
        - {step: Train for one epoch, unrolled: Train for fifty epochs}
        - Measure the validation loss
        - {step: Plot the learning curve, optional: true}
        - {question: "Loss stopped improving?", then: retry, back_to: Train for one epoch}
        - Keep the best checkpoint
    - phase: Evaluation
      summary: Evaluate the model
      by: Reviewer
      steps:
        - Predict on the test set
        - together: [Compute the accuracy, Build the confusion matrix]
        - Review the results
        - {question: "Good enough to ship?", if_no: [Write up why it fell short], then: stop, optional: false}
        - {question: "Confidence well calibrated?", if_no: [{step: Apply temperature scaling, by: ML Engineer}]}
        - Approve the model
        - {output: Publish the model card, data: Model card, optional: true}

- name: retrieval-augmented question answering
  nodes: [Document Store, Wiki Pages, PDF Parser, OCR, Text Cleaner, Chunker, Metadata Tagger, Embedding Model,
    Vector Index, Keyword Index, Reindex Job, Chat Window, User Question, Conversation Memory, Query Rewriter,
    Intent Router, Query Vector, Dense Retriever, BM25 Search, Permission Filter, Rank Fusion, Reranker, Top Passages,
    Context Builder, Token Budget, System Prompt, Prompt Template, LLM, Tool Call, Draft Answer, Grounding Check,
    Citation Linker, Safety Filter, Response Stream, Semantic Cache, Fallback Message, Human Handoff, Feedback Buttons,
    Trace Log, Evaluation Set, Judge Model, Knowledge Graph, Glossary, Summarizer]
  edges: [crawls, parses, cleans, splits, tags, embeds, indexes, asks, rewrites, routes to, searches, retrieves,
    filters, fuses, reranks, trims, fills, prompts, generates, cites, verifies, streams to, remembers, condenses,
    grades, rates, caches, expands, chunks, nearest neighbors, similarity score, source links, chat history,
    search terms, tokens, access rights, if unsupported, if off topic, no matches, on cache hit, on page edit,
    follow-up, hands off to, records]
  groups: [Knowledge Sources, Indexing, Query Understanding, Retrieval, Generation, Guardrails, Interface, Evaluation]
  process:
    - phase: Question Intake
      summary: Take in the question
      by: Chat Service
      steps:
        - {input: Receive the question, data: Question}
        - Screen it against the usage policy
        - {question: "Allowed?", if_no: [Decline to answer], then: stop, optional: false}
        - {question: "Is it a follow-up?", if_yes: [Add the earlier turns]}
        - {step: Correct the spelling, optional: true}
    - phase: Retrieval
      summary: Retrieve relevant passages
      by: Retriever
      steps:
        - Form the search query
        - together: [Run a keyword search, Run a vector search]
        - Merge the hits
        - {question: "Enough hits?", if_no: [Broaden the terms], then: retry, back_to: Form the search query}
        - {step: Rerank the passages, optional: true}
        - Keep the top passages
    - phase: Prompt Building
      summary: Build the prompt
      by: Chat Service
      steps:
        - phase: Answer Style
          summary: Choose the answer style
          steps:
            - Classify the question
            - {question: "What is asked for?", branches: {A fact: Ask for one sentence,
                A procedure: Ask for numbered steps, A comparison: Ask for a table}}
        - Insert the passages
        - {question: "Fits the context window?", if_no: [Trim the weakest passages]}
    - phase: Generation
      summary: Generate the answer
      by: Language Model
      steps:
        - Draft an answer
        - Compare each claim with the passages
        - {question: "All claims supported?", if_no: [Tighten the instructions], then: retry, back_to: Draft an answer}
        - Add the citations
    - phase: Response
      summary: Return the answer
      by: Chat Service
      steps:
        - Scan the answer for personal data
        - {question: "Free of personal data?", if_no: [Mask the personal details]}
        - {output: Display the answer, data: Answer}
        - {input: Collect the user's rating, data: User's rating, optional: true}
        - Log the exchange

- name: product recommendation system
  nodes: [Clickstream, Purchase History, Star Ratings, Wishlist, Item Catalog, User Profile, Session Context,
    Event Collector, Bot Filter, Interaction Matrix, Feature Store, Negative Sampler, Matrix Factorization, User Tower,
    Item Tower, Embeddings, ANN Index, Co-Purchase Graph, Trending List, New Arrivals, Cold Start Rules,
    Candidate Pool, Stock Filter, Seen Items, Ranking Model, Click Predictor, Diversity Pass, Business Rules,
    Sponsored Slots, Exploration Bandit, Slate, Serving API, Result Cache, Home Carousel, Email Digest, Similar Items,
    Impression Log, Offline Replay, NDCG, Holdout Group, Retraining Job, Consent Settings, Position Bias Model, Shopper]
  edges: [clicks, buys, rates, skips, saves, logs, aggregates, factorizes, encodes, trains, indexes, nominates,
    retrieves, excludes, scores, ranks, boosts, demotes, diversifies, explores, blends, serves, personalizes, caches,
    debiases, replays, refreshes, bought with, similar to, dwell time, user vector, item features, top hundred,
    top ten, recent views, reward, if new user, if sold out, if opted out, hourly, per request, falls back to,
    shown in, measures]
  groups: [Signals, Feature Pipeline, Model Training, Candidate Generation, Ranking, Serving, Placements, Measurement]
  process:
    - phase: Request
      summary: Receive the request
      by: Storefront
      steps:
        - {input: Receive the page view, data: Page view}
        - {question: "Personalization allowed?", if_no: [Show the best sellers], then: stop}
        - Identify the shopper
        - Call the recommender
    - phase: Shopper Profile
      summary: Build the shopper profile
      by: Recommender
      steps:
        - Load the browsing history
        - {question: "Any history?", if_no: [Use the average shopper's history]}
        - {step: Add the current cart, optional: true}
        - Compute the taste vector
    - phase: Candidate Generation
      summary: Gather candidate products
      by: Recommender
      steps:
        - Set the search radius
        - together: [Find similar items, Find items bought together, Find trending items]
        - Pool the candidates
        - {question: "At least 200 candidates?", then: retry, back_to: Set the search radius}
        - {question: "All in stock?", if_no: [Drop the sold-out items]}
    - phase: Ranking
      summary: Rank the candidates
      by: Ranking Model
      steps:
        - Fetch the item features
        - Score each candidate
        - {question: "Scoring finished in time?", if_no: [Switch to the lighter model], then: retry,
            back_to: Score each candidate}
        - Sort by score
        - {question: "Varied enough?", if_no: [Mix in other categories]}
        - {question: "Sponsored slot sold?", if_yes: [Insert the sponsored item]}
    - phase: Display
      summary: Show the recommendations
      by: Storefront
      steps:
        - phase: Layout
          summary: Keep as many as fit the screen
          steps:
            - Detect the device
            - {question: "Which screen?", branches: {Phone: Keep the top four, Tablet: Keep the top six,
                Desktop: Keep the top ten}}
        - {output: Render the product carousel, data: Product carousel}
        - {step: Log the impressions, optional: true}

- name: online A/B experiment
  nodes: [Hypothesis, Design Doc, Primary Metric, Guardrail Metrics, Baseline Rate, Minimum Effect, Power Analysis,
    Sample Size, Significance Level, Experiment Registry, Target Audience, Eligibility Filter, Randomizer, Hash Salt,
    Traffic Layer, Control, Variant A, Variant B, Holdback, Feature Flag, A/A Test, Ramp Schedule, Exposure Log,
    Conversion Events, Metrics Pipeline, Outlier Cap, Sample Ratio Check, Pre-Period Data, Variance Reduction,
    Stats Engine, T-Test, Bootstrap, P-Value, Confidence Interval, Lift, Segment Breakdown, Multiple Test Correction,
    Novelty Effect, Stopping Rule, Scorecard, Readout, Launch Decision, Learnings Library, Auto Shutoff]
  edges: [motivates, defines, sizes, registers, targets, hashes, assigns to, buckets, exposes, ramps up, pauses,
    converts, logs, joins with, aggregates, caps, adjusts, compares with, resamples, estimates, corrects, slices by,
    summarizes, ships, reverts, archives, monitors, biases, user id, half of traffic, daily totals, effect size,
    standard error, covariates, if significant, if flat, if harmful, on mismatch, after two weeks, first visit,
    excludes, validates, informs, holds out]
  groups: [Design, Assignment, Treatment Arms, Instrumentation, Health Checks, Inference, Decision, Knowledge Sharing]
  process:
    - phase: Experiment Design
      summary: Design the experiment
      by: Product Manager
      steps:
        - State the hypothesis
        - Choose the main metric
        - {input: Look up the baseline rate, data: Baseline rate, optional: true}
        - {step: Compute the sample size, by: Analyst}
        - {question: "Enough traffic for it?", if_no: [Drop the experiment], then: stop}
    - phase: Build
      summary: Build the variant
      by: Engineer
      steps:
        - Create a feature flag
        - together: [Code the variant, Add the tracking events]
        - Test both versions
        - {question: "Both work?", if_no: [Fix the bugs], then: retry, back_to: Test both versions}
        - {question: "Uses personal data?", if_yes: [Obtain a privacy review]}
    - phase: Live Test
      summary: Run the experiment
      by: Engineer
      steps:
        - {step: Try it on staff first, optional: true}
        - Split the users at random
        - Switch the flag on
        - {question: "Error rate normal?", if_no: [Abort the experiment], then: stop}
        - {question: "Sample size reached?", if_no: [Run for another day], then: wait}
        - Freeze the data
    - phase: Analysis
      summary: Analyze the results
      by: Analyst
      steps:
        - Clean the event log
        - {question: "Free of bot traffic?", if_no: [Filter out the bots]}
        - Estimate the lift
        - Compute the confidence interval
        - {step: Break it down by segment, optional: true}
    - phase: Decision
      summary: Act on the result
      by: Product Manager
      steps:
        - phase: Verdict
          summary: Decide whether to roll it out
          steps:
            - Review the findings with the team
            - {question: "What was the effect?", branches: {Positive: Roll out the variant,
                Negative: Keep the original, Unclear: Plan a larger test}}
        - Record the decision
        - {output: Share the experiment report, data: Experiment report, optional: true}

- name: data labeling operation
  nodes: [Unlabeled Pool, Sampling Job, Privacy Blur, Taxonomy, Guidelines, Edge Case Gallery, Pilot Batch,
    Qualification Quiz, Annotator Pool, Vendor, Task Queue, Task Router, Labeling Tool, Pre-Label Model, Bounding Box,
    Polygon, Keypoints, Class Tag, Attributes, Hotkeys, Skip Reason, Gold Set, Overlap Sample, Agreement Score,
    Majority Vote, Dispute Queue, Adjudicator, Spot Check, Rework Queue, Geometry Validator, Accuracy Scorecard,
    Calibration Session, Question Board, Active Learner, Uncertainty Score, Throughput Report, Time Tracker, Invoice,
    Label Store, Version Snapshot, Export Converter, Datasheet, Class Balance Chart, Audit Trail]
  edges: [samples, blurs, defines, trains, qualifies, assigns to, pre-fills, draws, outlines, tags, adjusts, skips,
    submits, flags, compares with, votes on, disputes, overrules, accepts, sends back, audits, scores, coaches,
    clarifies, revises, prioritizes, bills for, versions, exports to, seeds into, hard examples, draft labels,
    final labels, coordinates, review notes, hours worked, if ambiguous, if tied, below threshold, low confidence,
    per batch, three opinions, escalates to, validates]
  groups: [Project Setup, Data Selection, Workforce, Annotation, Consensus, Quality Control, Delivery, Administration]
  process:
    - phase: Project Setup
      summary: Set up the labeling project
      by: Project Lead
      steps:
        - {input: Receive the raw data, data: Raw data}
        - {question: "Free of personal details?", if_no: [Redact them]}
        - Define the labels
        - Write the guidelines
        - phase: Tooling
          summary: Configure the labeling tool
          steps:
            - Open a project in the tool
            - {question: "Which kind of data?", branches: {Text: Enable span marking, Images: Enable box drawing,
                Audio: Enable the waveform view}}
    - phase: Annotator Training
      summary: Train the annotators
      by: Annotator
      steps:
        - Study the guidelines
        - {step: Watch a worked example, optional: true}
        - Take the qualifying test
        - {question: "Passed?", if_no: [Go over the mistakes], then: retry, back_to: Study the guidelines}
        - Get access to the queue
    - phase: Annotation
      summary: Label the data
      by: Annotator
      steps:
        - {step: Open the next item, unrolled: Open each item in turn}
        - Apply the labels
        - {question: "Sure of the labels?", if_no: [Settle them with the lead]}
        - Submit the item
        - {question: "Queue empty?", then: retry, back_to: Open the next item}
    - phase: Quality Review
      summary: Review the labels
      by: Quality Reviewer
      steps:
        - Draw a random sample
        - together: [Compare with gold answers, Measure agreement]
        - Score the batch
        - {question: "Quality on target?", if_no: [Have the weak items relabeled]}
        - {question: "Any disputed items?", if_yes: [Decide them]}
        - Accept the batch
    - phase: Delivery
      summary: Deliver the dataset
      by: Project Lead
      steps:
        - Export the labels
        - {step: Write a data sheet, optional: true}
        - {output: Send the dataset to the client, data: Dataset}
        - Pay the annotators

- name: real-time event streaming
  nodes: [Producer, Mobile SDK, IoT Gateway, Serializer, Schema Registry, Partitioner, Broker, Topic, Partition Leader,
    Follower Replica, Commit Log, Retention Policy, Log Compaction, Consumer Group, Group Coordinator, Offset Store,
    Source Operator, Deserializer, Dead Letter Topic, Event Filter, Dedup Cache, Enrichment, Reference Table,
    Stream Join, Watermark, Tumbling Window, Sliding Window, Session Window, Aggregator, Pattern Detector, Late Events,
    State Backend, Checkpoint, Savepoint, Job Manager, Task Slot, Sink Connector, Data Lake, Time Series DB,
    Live Dashboard, Alert Rule, Lag Monitor, Mirror Cluster, Replay Tool]
  edges: [produces to, serializes, keys by, appends to, replicates to, acknowledges, retains, compacts, subscribes to,
    polls, commits, rebalances, decodes, drops, enriches, joins with, buffers, counts, fires, emits, snapshots,
    restores from, sinks to, mirrors, replays, throttles, elects, alerts on, event time, message key, offset,
    schema id, record batch, running total, barrier, backpressure, at least once, exactly once, if malformed, if late,
    on failover, every minute, shuffles to, expires]
  groups: [Event Sources, Message Bus, Consumers, Transformations, Windowing, Fault Tolerance, Sinks, Operations]
  process:
    - phase: Publishing
      summary: Publish the event
      by: Producer
      steps:
        - {input: Capture the event, data: Event}
        - Serialize it
        - {question: "Matches the schema?", if_no: [Send it to the dead-letter queue], then: stop}
        - {step: Compress the payload, optional: true}
        - Send it to the broker
        - {question: "Broker reachable?", if_no: [Back off briefly], then: retry, back_to: Send it to the broker}
    - phase: Storage
      summary: Store the event in the log
      by: Broker
      steps:
        - {question: "Has a partition key?", if_no: [Assign a random key]}
        - Choose the partition
        - Append to the log
        - together: [Copy to the first replica, Copy to the second replica]
        - Acknowledge the write
    - phase: Consumption
      summary: Consume the event
      by: Stream Processor
      steps:
        - Poll the partition
        - {question: "Event received?", then: retry, back_to: Poll the partition}
        - Deserialize it
        - {question: "Seen for the first time?", if_no: [Discard the duplicate], then: stop}
        - {step: Enrich it with customer data, optional: true}
    - phase: Windowing
      summary: Aggregate the event
      by: Stream Processor
      steps:
        - phase: Lateness
          summary: Pick the event's time window
          steps:
            - Compare its time with the watermark
            - {question: "How late is it?", branches: {On time: Pick the current window,
                Slightly late: Reopen the previous window, Very late: Pick the correction window}}
        - Update the running total
        - {question: "Threshold crossed?", if_yes: [Raise an alert]}
    - phase: Output
      summary: Write out the result
      by: Stream Processor
      steps:
        - Write the total to the database
        - {question: "Write confirmed?", if_no: [Reconnect], then: retry, back_to: Write the total to the database}
        - Commit the offset
        - {output: Emit the lag metric, data: Lag metric, optional: true}

- name: speech recognition service
  nodes: [Microphone, Audio Upload, Codec, Resampler, Ring Buffer, Echo Canceller, Noise Suppressor, Gain Control,
    Beamformer, Wake Word Detector, VAD, Segmenter, Framing, FFT, Mel Filterbank, Spectrogram, Language ID,
    Acoustic Encoder, Attention Layer, CTC Head, Decoder, Beam Search, Subword Vocabulary, Pronunciation Lexicon,
    Language Model, Custom Phrases, Word Lattice, N-Best List, Rescorer, Endpointer, Partial Result, Confidence Score,
    Forced Aligner, Speaker Embedding, Diarization, Punctuation Model, Number Formatter, Redactor, Transcript,
    Subtitles, Correction Editor, Reference Text, Word Error Rate, Streaming API]
  edges: [records, decodes, resamples, buffers, denoises, amplifies, wakes, detects, segments, windows, transforms,
    encodes, attends to, predicts, prunes, biases, rescores, aligns, clusters, punctuates, formats, redacts, corrects,
    finalizes, streams to, adapts, compares with, waveform, audio frames, mel features, phonemes, token scores,
    hypotheses, best path, timestamps, speaker turns, plain words, on silence, if speech, if unsure, every 10 ms,
    mono audio, selects, spells out]
  groups: [Audio Capture, Signal Cleanup, Feature Extraction, Acoustic Model, Search, Speakers, Text Polish, Delivery]
  process:
    - phase: Recording
      summary: Record the speech
      by: Client App
      steps:
        - Ask for the microphone
        - {question: "Access granted?", if_no: [Show how to allow it], then: stop}
        - Capture the audio
        - {question: "Loud enough?", if_no: [Ask the user to speak up], then: retry, back_to: Capture the audio}
        - {output: Upload the recording, data: Recording}
    - phase: Audio Cleanup
      summary: Clean up the audio
      by: Audio Front End
      steps:
        - Decode the file
        - {question: "Sampled at 16 kHz?", if_no: [Resample it]}
        - {question: "Noisy background?", if_yes: [Suppress the noise]}
        - {step: Trim the silence, optional: true}
        - Cut it into segments
    - phase: Recognition
      summary: Recognize the words
      by: Recognizer
      steps:
        - phase: Model Choice
          summary: Load the model for the language
          steps:
            - Detect the language
            - {question: "Which language?", branches: {English: Load the English model,
                Spanish: Load the Spanish model, Other: Load the multilingual model}}
        - {step: Decode the next segment, unrolled: Decode each segment}
        - Append the best hypothesis
        - {question: "All segments done?", then: retry, back_to: Decode the next segment}
    - phase: Formatting
      summary: Format the transcript
      by: Recognizer
      steps:
        - Join the segments
        - together: [Restore punctuation, Write numbers as digits]
        - Assemble the text
        - {question: "Several speakers?", if_yes: [Label each speaker]}
        - {step: Add timestamps, optional: true}
    - phase: Result
      summary: Show the transcript
      by: Client App
      steps:
        - Download the transcript
        - {output: Display the text, data: Text}
        - {question: "Is it accurate?", if_no: [Let the user correct it]}
        - Save the transcript

- name: model serving and drift monitoring
  nodes: [Model Registry, Champion, Challenger, Model Artifact, Input Signature, Serving Image, Inference Endpoint,
    Traffic Splitter, Shadow Deployment, Request Validator, Online Features, Offline Features, Preprocessor,
    Dynamic Batcher, Model Server, Accelerator, Autoscaler, Decision Threshold, Explainer, Fallback Rules, Client App,
    Prediction Log, Outcome Feed, Label Joiner, Training Baseline, Drift Detector, Stability Index, KS Test,
    Null Rate Check, Skew Report, Outlier Detector, Fairness Audit, Rolling AUC, Calibration Plot, Latency Histogram,
    Alert Manager, Pager, Health Dashboard, Retraining Trigger, Training Pipeline, Approval Record, Rollback,
    Cost Meter, Model Archive]
  edges: [registers, packages, loads, warms up, mirrors to, splits traffic, validates, looks up, imputes, batches,
    scores, thresholds, explains, returns, logs to, joins with, profiles, compares with, detects, audits, pages,
    retrains, promotes, demotes, retires, scales, approves, falls back to, feature vector, probability, request id,
    true outcome, model version, reason codes, distributions, tail latency, on drift, on timeout, if degraded,
    if better, daily sample, days later, charts, replaces]
  groups: [Model Release, Request Path, Feature Supply, Runtime, Ground Truth, Drift Checks, Alerting, Model Refresh]
  process:
    - phase: Packaging
      summary: Package the model
      by: ML Engineer
      steps:
        - {input: Fetch the approved model, data: Approved model}
        - {step: Quantize the weights, optional: true}
        - Build the container
        - Run the smoke tests
        - {question: "Tests pass?", if_no: [Fix the dependencies], then: retry, back_to: Build the container}
    - phase: Rollout
      summary: Roll out the model
      by: Serving Platform
      steps:
        - Start the new replicas
        - {question: "Replicas healthy?", if_no: [Wait thirty seconds], then: wait}
        - "Send them 5% of the traffic"
        - {question: "Error rate acceptable?", if_no: [Roll back to the old model], then: stop, optional: false}
        - Send them all the traffic
    - phase: Serving
      summary: Serve predictions
      by: Serving Platform
      steps:
        - Accept the requests
        - {question: "All features present?", if_no: [Fill in default values]}
        - Compute the predictions
        - {question: "Latency within target?", if_no: [Add more replicas]}
        - Log inputs and outputs
    - phase: Drift Detection
      summary: Measure the drift
      by: Monitor
      steps:
        - Sample a week of logs
        - together: [Compare the input distributions, Compare the prediction mix]
        - Compute the drift score
        - {question: "True labels available?", if_yes: [Measure the live accuracy]}
        - {output: Update the drift dashboard, data: Drift dashboard, optional: true}
    - phase: Response
      summary: Respond to the findings
      by: ML Engineer
      steps:
        - phase: Triage
          summary: Decide whether to retrain
          steps:
            - Read the drift score
            - {question: "How much drift?", branches: {Little: Keep the model as it is, Some: Recalibrate it,
                Severe: Retrain it on recent data}}
        - Record the decision
        - {step: Tell the product team, optional: true}

- name: reinforcement learning agent training
  nodes: [Environment, Simulator, Task Spec, Observation, Action Space, Reward Function, Reward Shaping, Terminal State,
    Episode, Reset Logic, Domain Randomizer, Curriculum, Frame Stack, State Normalizer, Agent, Policy Network, Actor,
    Critic, Target Network, Exploration Noise, Action Mask, Rollout Worker, Trajectory, Replay Buffer, Priority Sampler,
    Demonstrations, Discount Factor, Return, TD Error, Advantage Estimate, Value Loss, Policy Gradient, Entropy Bonus,
    Learner, Optimizer, Parameter Server, Self-Play, Opponent Pool, Evaluation Run, Success Rate, Learning Curve,
    Video Recorder, Policy Snapshot, Safety Limits]
  edges: [observes, acts on, steps, resets, rewards, penalizes, terminates, randomizes, normalizes, perturbs, masks,
    explores, exploits, collects, stores in, samples, prioritizes, discounts, bootstraps from, estimates, criticizes,
    updates, soft-updates, broadcasts, imitates, plays against, evaluates, constrains, next state, chosen action,
    transitions, done flag, q-values, log probability, gradients, fresh weights, joint torques, each timestep,
    on success, on time limit, if mastered, greedy, records, unlocks]
  groups: [World Model, Task Design, Acting, Experience, Value Learning, Policy Update, Assessment, Infrastructure]
  process:
    - phase: Task Design
      summary: Define the task
      by: Researcher
      steps:
        - Build the environment
        - Write the reward function
        - Try a random agent
        - {question: "Rewards look sensible?", then: retry, back_to: Write the reward function}
        - {question: "Rewards very sparse?", if_yes: [Add shaping terms]}
        - {input: Read the run settings, data: Run settings, optional: true}
    - phase: Agent Setup
      summary: Set up the agent
      by: Learner
      steps:
        - phase: Algorithm Choice
          summary: Choose an algorithm
          steps:
            - Inspect the action space
            - {question: "Which actions?", branches: {Discrete: Choose Q-learning, Continuous: Choose an actor-critic,
                Mixed: Choose a hybrid policy}}
        - Initialize the networks
        - {step: Fix the random seed, optional: true}
    - phase: Training
      summary: Train the agent
      by: Simulator
      steps:
        - {step: Play a batch of episodes, unrolled: Play many episodes}
        - Store the transitions
        - {question: "Buffer has room?", if_no: [{step: Drop the oldest ones, by: Learner}]}
        - {step: Update the policy, by: Learner}
        - {question: "Return has leveled off?", then: retry, back_to: Play a batch of episodes, by: Learner}
        - {step: Save the checkpoint, by: Learner}
    - phase: Evaluation
      summary: Evaluate the agent
      by: Researcher
      steps:
        - Turn off exploration
        - together: [Test on unseen levels, Record sample videos]
        - Compare with the baseline
        - {question: "Beats the baseline?", if_no: [Archive the run as failed], then: stop, optional: false}
        - {question: "Plays as intended?", if_no: [Report the reward exploit], then: stop}
    - phase: Release
      summary: Release the policy
      by: Researcher
      steps:
        - Export the policy
        - {question: "Small enough to deploy?", if_no: [Distill it into a smaller network]}
        - Register the version
        - {step: Write the release notes, optional: true}
        - {output: Publish the learning curves, data: Learning curves, optional: true}
