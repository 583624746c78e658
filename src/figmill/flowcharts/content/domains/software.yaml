# Model-written word lists and processes: software.
- name: continuous integration and delivery
  nodes: [Source Repository, Feature Branch, Pull Request, Webhook, Job Queue, Build Agent, Linter, Type Checker,
    Dependency Cache, Lockfile, Compiler, Unit Tests, Coverage Report, Static Analysis, License Scanner, Build Matrix,
    Container Image, Artifact Store, Signing Key, SBOM, Secrets Vault, Integration Suite, Test Database, Code Review,
    Merge Queue, Trunk, Release Tag, Changelog, Staging, Smoke Test, Approval Gate, Deploy Controller, Canary,
    Feature Flags, Production, Rollback Job, Health Probe, Status Badge, Nightly Build, Flaky Test Quarantine,
    Runner Pool, Preview Environment, Pipeline Config, Chat Notifier]
  edges: [triggers, checks out, compiles, lints, caches, restores, uploads, signs, tags, promotes to, deploys to,
    rolls back, merges into, rebases onto, approves, blocks, on push, on green, on failure, nightly, commit hash,
    image digest, test results, build log, exit code, fans out to, waits for, retries, cancels, schedules, injects,
    pins, scans, publishes, shifts traffic, provisions, tears down, notifies, if flaky, cache miss, version bump,
    gates, probes, deploy token]
  groups: [Source Control, Build Stage, Quality Checks, Packaging, Pre-Production, Rollout, Shared Tooling, Feedback]
  process:
    - phase: Code Change
      summary: Submit the change
      by: Developer
      steps:
        - Create a branch
        - Write the code
        - {step: Run the formatter, optional: true}
        - {question: "Up to date with main?", if_no: [Rebase the branch]}
        - {output: Open a pull request, data: Pull request}
    - phase: Build and Test
      summary: Build and test the change
      by: CI Server
      steps:
        - Check out the branch
        - {question: "Dependencies cached?", if_no: [Download them]}
        - Compile the code
        - together: [Run the unit tests, Run the linter, Scan for secrets]
        - Collect the results
        - {question: "All green?", if_no: [{step: Push a fix, by: Developer}], then: retry,
            back_to: Check out the branch}
    - phase: Code Review
      summary: Review and merge the change
      by: Release Manager
      steps:
        - Read the diff
        - {question: "Approved?", if_no: [{step: Address the comments, by: Developer}], then: retry,
            back_to: Read the diff}
        - Merge into main
        - phase: Versioning
          summary: Bump the version
          steps:
            - Classify the change
            - {question: "Which kind?", branches: {Fix: Bump the patch number, Feature: Bump the minor number,
                Breaking: Bump the major number}}
    - phase: Staging
      summary: Try it in staging
      by: CI Server
      steps:
        - Build the image
        - {question: "Schema changed?", if_yes: [Migrate the staging database]}
        - Deploy to staging
        - Run the end-to-end tests
        - {question: "Staging healthy?", if_no: [Revert the merge], then: stop}
    - phase: Production Release
      summary: Release to production
      by: Release Manager
      steps:
        - {question: "Release window open?", if_no: [Wait for the next window], then: wait}
        - Deploy to a few servers
        - {question: "Error rate normal?", if_no: [Roll back], then: stop}
        - Deploy to all servers
        - {output: Post the release notes, data: Release notes, optional: true}

- name: optimizing compiler
  nodes: [Source File, Preprocessor, Lexer, Token Stream, Parser, Syntax Tree, Macro Expander, Name Resolver,
    Symbol Table, Type Inference, Diagnostics Engine, Desugaring, IR Builder, Control Flow Graph, SSA Form,
    Dominator Tree, Pass Manager, Constant Folding, Inliner, Dead Code Elimination, Alias Analysis, Loop Unroller,
    Vectorizer, Call Graph, IR Verifier, Instruction Selector, Target Description, Scheduler, Liveness Analysis,
    Register Allocator, Spill Slot, Stack Frame, Peephole Optimizer, Assembler, Object File, Relocation Table, Linker,
    Runtime Library, Debug Info, Executable, Driver, Header Search Path, Profile Data, Interference Graph]
  edges: [tokenizes, parses, expands, resolves, annotates, infers, lowers to, folds, inlines, prunes, hoists, unrolls,
    rewrites, verifies, invalidates, preserves, dominates, selects, reorders, colors, spills to, emits, assembles,
    links with, relocates, includes, looks up, declares, tokens, typed tree, basic blocks, live ranges, machine code,
    line numbers, branch weights, on syntax error, if constant, if unreachable, until fixed point, invokes,
    coalesces, mangles, warns via, cost model]
  groups: [Front End, Semantic Analysis, Middle End, Loop Passes, Back End, Code Emission, Toolchain, Analyses]
  process:
    - phase: Parsing
      summary: Parse the source
      by: Front End
      steps:
        - {input: Read the source file, data: Source file}
        - {question: "Any macros?", if_yes: [Expand them]}
        - Split it into tokens
        - Build the syntax tree
        - {question: "Syntax valid?", if_no: [Report a syntax error], then: stop}
    - phase: Semantic Analysis
      summary: Check the program
      by: Front End
      steps:
        - Resolve the names
        - {question: "All names declared?", if_no: [Report the unknown name], then: stop}
        - Infer the types
        - {question: "Types consistent?", if_no: [Report a type error], then: stop}
        - {question: "All variables used?", if_no: [Print a warning]}
    - phase: Optimization
      summary: Optimize the program
      by: Optimizer
      steps:
        - Lower it to intermediate code
        - phase: Inlining
          summary: Inline the calls
          steps:
            - Read the optimization flag
            - {question: "Optimize for what?", branches: {Speed: Inline freely, Size: Inline tiny functions only,
                Debugging: Keep every call}}
        - Fold the constants
        - Remove dead code
        - {question: "Nothing changed in this pass?", then: retry, back_to: Fold the constants}
        - {step: Unroll the small loops, optional: true}
    - phase: Code Generation
      summary: Generate machine code
      by: Back End
      steps:
        - Select the instructions
        - Allocate the registers
        - {question: "Enough registers?", if_no: [Spill a value to the stack], then: retry,
            back_to: Allocate the registers}
        - {step: Schedule the instructions, optional: true}
        - Emit the object code
    - phase: Linking
      summary: Link the executable
      by: Back End
      steps:
        - Start the linker
        - together: [Load the object files, Load the libraries]
        - Resolve the symbols
        - {question: "All symbols found?", if_no: [Report a link error], then: stop}
        - {question: "Release build?", if_yes: [Strip the debug data]}
        - {output: Write the executable, data: Executable}

- name: bug triage and fixing
  nodes: [Bug Report, Issue Tracker, Support Ticket, Crash Reporter, Stack Trace, Core Dump, Screenshot, Repro Steps,
    Triage Queue, Duplicate Finder, Severity Label, Priority, Component Owner, Backlog, Milestone, Assignee, Debugger,
    Breakpoint, Application Logs, Bisect Run, Suspect Commit, Minimal Test Case, Root Cause, Workaround, Patch,
    Regression Test, Peer Review, QA Build, Verification, Hotfix Branch, Backport, Release Notes, Known Issues Page,
    Watchers, Stale Bot, Needs Info, Resolved, Reopened, Affected Versions, Symbol Server, Memory Profiler,
    Sandbox, Escalation, Response Time Target]
  edges: [reports, files, attaches, labels, assigns to, duplicates, blocks, escalates to, reproduces, narrows to,
    bisects, points at, symbolicates, steps through, inspects, explains, fixes, covers, reviews, verifies, reopens,
    closes, defers to, cherry-picks, mentions, notifies, ranks, groups by, if critical, if stale, cannot reproduce,
    still failing, works as designed, crash signature, build number, log excerpt, diff, due date, introduced in,
    fixed in, asks for, mitigates, ships with, subscribes to]
  groups: [Intake, Sorting, Reproduction, Diagnosis, Repair, Quality Assurance, Maintenance Releases, Follow-Up]
  process:
    - phase: Bug Report
      summary: Log the bug
      by: Support
      steps:
        - {input: Receive the bug report, data: Bug report}
        - Read the description
        - {question: "Enough detail?", if_no: [Ask the reporter for more], then: retry, back_to: Read the description}
        - Search the tracker
        - {question: "New bug?", if_no: [Close it as a duplicate], then: stop, optional: false}
    - phase: Triage
      summary: Triage the bug
      by: Tester
      steps:
        - Try to reproduce it
        - {question: "Reproduced?", if_no: [Close it as not reproducible], then: stop, optional: false}
        - phase: Priority
          summary: Set the priority
          steps:
            - Judge the impact
            - {question: "How bad is it?", branches: {Critical: Schedule it for today,
                Major: Schedule it for this sprint, Minor: Schedule it for the next release}}
        - Assign a developer
        - {question: "Workaround known?", if_yes: [{step: Share it with the reporter, by: Support}]}
    - phase: Debugging
      summary: Find the cause
      by: Developer
      steps:
        - Write a failing test
        - {step: Read the logs, optional: true}
        - {question: "Did it work before?", if_yes: [Bisect the history]}
        - Step through the code
        - {question: "Cause found?", if_no: [Add more logging], then: retry, back_to: Step through the code}
    - phase: Fixing
      summary: Fix the bug
      by: Developer
      steps:
        - Change the code
        - Run the tests
        - {question: "Tests pass?", then: retry, back_to: Change the code}
        - Request a review
        - {question: "Reviewer satisfied?", if_no: [Make the requested changes]}
        - Merge the fix
    - phase: Verification
      summary: Verify and ship the fix
      by: Tester
      steps:
        - Install the new build
        - together: [Repeat the reporter's steps, Test the nearby features]
        - Record the outcome
        - {question: "Bug gone?", if_no: [Reopen the ticket], then: stop, optional: false}
        - Ship the fix
        - {output: Send a notice to the reporter, data: Notice, optional: true, by: Support}

- name: mobile app release
  nodes: [Release Branch, Code Freeze, Version Code, Build Flavor, App Bundle, Signing Certificate, Keystore,
    Provisioning Profile, Entitlements, App Manifest, Asset Catalog, Translations, Code Shrinker, Debug Symbols,
    Emulator, Device Farm, UI Tests, Accessibility Audit, Internal Track, Beta Testers, Feedback Form,
    Developer Console, Store Listing, Screenshots, App Icon, Privacy Label, Age Rating, In-App Purchases, Demo Account,
    Store Review, Rejection Notice, Appeal, Staged Rollout, Remote Config, Kill Switch, Crash Dashboard, Analytics SDK,
    Push Service, Deep Links, Backend API, User Ratings, Hotfix, Update Prompt, Minimum OS Version]
  edges: [branches from, bumps, bundles, signs, shrinks, localizes, embeds, declares, installs on, runs on, uploads to,
    invites, submits to, approves, rejects, resubmits, rolls out to, halts, resumes, toggles, reports to,
    symbolicates, rates, prompts, calls, opens, renews, captures, audits, if expired, if rejected, on launch,
    after approval, beta build, crash logs, device token, review notes, install count, mapping file, receipt,
    tester comments, ten percent, requires, supersedes]
  groups: [Preparation, Build and Sign, Device Testing, Beta Program, Storefront, Submission, Launch, Live Monitoring]
  process:
    - phase: Release Build
      summary: Build the release
      by: Developer
      steps:
        - Cut the release branch
        - Raise the version number
        - {question: "Translations complete?", if_no: [Add the missing strings]}
        - {question: "Signing key valid?", if_no: [Renew it]}
        - Build and sign the app
    - phase: Testing
      summary: Test the release
      by: Tester
      steps:
        - Install the build
        - together: [Test on phones, Test on tablets]
        - List the bugs
        - {question: "Free of blockers?", if_no: [{step: Fix them and rebuild, by: Developer}], then: retry,
            back_to: Install the build}
        - {step: Run a beta with volunteers, optional: true}
    - phase: Store Listing
      summary: Prepare the listing
      by: Product Manager
      steps:
        - Write the release notes
        - {question: "Screens changed?", if_yes: [Take new screenshots]}
        - {question: "Collects new data?", if_yes: [Update the privacy label]}
        - {output: Upload the app bundle, data: App bundle}
    - phase: Store Review
      summary: Pass the store review
      by: App Store
      steps:
        - Run the automated checks
        - Review the app by hand
        - {question: "Meets the guidelines?", if_no: [{step: Fix the issues and resubmit, by: Developer}], then: retry,
            back_to: Run the automated checks}
        - Approve the release
    - phase: Rollout
      summary: Roll out the release
      by: Product Manager
      steps:
        - phase: First Wave
          summary: Release to a first wave of users
          steps:
            - Weigh the risk
            - {question: "How risky?", branches: {Low: Start with half the users, Medium: Start with a tenth,
                High: Start with one percent}}
        - {input: Read the crash reports, data: Crash reports, optional: true}
        - {question: "Crash rate low?", if_no: [Halt the rollout], then: stop, optional: false}
        - Release to everyone
        - {step: Answer the reviews, optional: true}

- name: online store checkout service
  nodes: [Web Client, API Gateway, Session Store, Cart Service, Product Catalog, Pricing Engine, Coupon Validator,
    Tax Calculator, Address Lookup, Shipping Rates, Inventory Service, Stock Hold, Checkout Orchestrator,
    Idempotency Key, Payment Form, Card Tokenizer, Payment Gateway, Fraud Scorer, Wallet, Gift Card Balance,
    Order Service, Orders DB, Outbox Table, Event Bus, Dead Letter Queue, Retry Worker, Circuit Breaker,
    Webhook Handler, Ledger, Invoice Generator, Mailer, Fulfillment API, Refund Service, Loyalty Points,
    Customer Profile, Guest Account, Currency Converter, Rate Limiter, Read Replica, Confirmation Page, Admin Panel,
    Cache, Saga Log, Abandoned Cart Job]
  edges: [routes to, adds item, prices, discounts, validates, quotes, reserves, releases, tokenizes, authorizes,
    captures, voids, refunds, scores, persists to, publishes, consumes, retries, throttles, deduplicates,
    compensates, replicates to, emails, credits, debits, converts, redirects to, expires, cart total, promo code,
    order id, card token, postal code, line items, order placed, if declined, on timeout, out of stock, if guest,
    polls, calls back, renders, reads from, tracking number]
  groups: [Storefront, Basket, Totals, Payments, Order Management, Messaging, Data Stores, Back Office]
  process:
    - phase: Cart Validation
      summary: Validate the cart
      by: Checkout API
      steps:
        - {input: Receive the checkout request, data: Checkout request}
        - {question: "Session valid?", if_no: [Return a sign-in error], then: stop}
        - Load the cart
        - {question: "Cart has items?", if_no: [Return an empty cart error], then: stop}
        - {question: "Prices current?", if_no: [Refresh the prices]}
    - phase: Pricing
      summary: Price the order
      by: Checkout API
      steps:
        - Sum the items
        - {question: "Coupon entered?", if_yes: [Apply the discount]}
        - Look up the address
        - together: [Calculate the tax, Calculate the shipping]
        - Compute the total
    - phase: Stock Reservation
      summary: Reserve the stock
      by: Inventory Service
      steps:
        - Lock the stock rows
        - {question: "Lock acquired?", if_no: [Wait briefly], then: retry, back_to: Lock the stock rows}
        - {question: "Everything in stock?", if_no: [Release the lock and report it sold out], then: stop,
            optional: false}
        - Reserve the items
        - Release the lock
    - phase: Payment
      summary: Take the payment
      by: Payment Service
      steps:
        - phase: Payment Method
          summary: Select the payment provider
          steps:
            - Read the chosen method
            - {question: "Which method?", branches: {Card: Select the card gateway, Wallet: Select the wallet provider,
                Bank: Select the bank link}}
        - Request the charge
        - {question: "Provider answered?", if_no: [Back off for a second], then: retry, back_to: Request the charge}
        - {question: "Charge approved?", if_no: [Free the stock and report the decline], then: stop, optional: false}
    - phase: Order Creation
      summary: Create the order
      by: Checkout API
      steps:
        - Save the order
        - Empty the cart
        - {step: Add loyalty points, optional: true}
        - {output: Publish the order event, data: Order event, optional: true}
        - Return the confirmation

- name: game engine frame loop
  nodes: [Main Loop, Frame Timer, Input Manager, Gamepad, Event Queue, Player Controller, Script VM, Behavior Tree,
    Navmesh, Pathfinder, Entity Registry, Scene Graph, Transform, Physics World, Rigid Body, Broad Phase,
    Collision Solver, Trigger Volume, Animator, Skeleton, Particle System, Camera, Frustum Culler, LOD Selector,
    Render Queue, Shadow Map, G-Buffer, Lighting Pass, Shader Cache, Material, Texture Streamer, Mesh, Skybox,
    Post-Processing, HUD, Command Buffer, GPU, Swap Chain, Audio Mixer, Asset Loader, Job System, Save Slot, Profiler,
    Object Pool]
  edges: [ticks, polls, dispatches, moves, spawns, despawns, steers, queries, integrates, collides with, overlaps,
    blends, skins, follows, culls, sorts, batches, binds, samples, shades, draws to, composites, presents, streams,
    plays, recycles, serializes, interpolates, delta time, button press, contact points, bone matrices, draw calls,
    depth values, view matrix, waypoints, impulse, every frame, fixed step, on hit, if visible, if paused, on vsync,
    measures]
  groups: [Controls, Gameplay, Simulation, Animation, Visibility, Renderer, Resources, Platform Layer]
  process:
    - phase: Input
      summary: Handle the input
      by: Input System
      steps:
        - Measure the elapsed time
        - {input: Poll the controllers, data: Controllers}
        - {question: "Still playing?", if_no: [Save and quit], then: stop}
        - phase: Input Mapping
          summary: Map the input to actions
          steps:
            - Identify the device
            - {question: "Which device?", branches: {Keyboard: Map the keys, Gamepad: Map the sticks,
                Touch: Map the gestures}}
        - {question: "Online match?", if_yes: [Read the network packets]}
    - phase: Game Logic
      summary: Update the game logic
      by: Simulation
      steps:
        - Move the player
        - together: [Update the enemies, Run the scripts]
        - Apply the game rules
        - {question: "Checkpoint reached?", if_yes: [Save the progress]}
    - phase: Physics
      summary: Step the physics
      by: Simulation
      steps:
        - Advance one fixed step
        - Detect collisions
        - {question: "All bodies apart?", if_no: [Push them apart]}
        - {question: "Caught up with the clock?", then: retry, back_to: Advance one fixed step}
        - {step: Update the particles, optional: true}
    - phase: Rendering
      summary: Render the scene
      by: Renderer
      steps:
        - Position the camera
        - Cull the hidden objects
        - {question: "Textures loaded?", if_no: [Use low-detail stand-ins]}
        - {step: Draw the next batch, unrolled: Draw all the batches}
        - {question: "All batches drawn?", then: retry, back_to: Draw the next batch}
        - {step: Apply bloom, optional: true}
    - phase: Presentation
      summary: Present the frame
      by: Renderer
      steps:
        - Draw the interface
        - {question: "Display ready?", if_no: [Wait for the refresh], then: wait}
        - {output: Show the frame, data: Frame}
        - {question: "Within the frame budget?", if_no: [Lower the resolution]}
        - {step: Record the frame time, optional: true}

- name: SQL query execution
  nodes: [Client Driver, Connection Pool, SQL Parser, Prepared Statement, Binder, System Catalog, Privilege Check,
    View Expander, Rewriter, Logical Plan, Cost Optimizer, Table Statistics, Histogram, Plan Cache, Physical Plan,
    Executor, Sequential Scan, Index Scan, B-Tree, Filter, Hash Join, Merge Join, Nested Loop, Aggregate, Sort,
    Projection, Limit, Parallel Worker, Work Memory, Temp File, Buffer Pool, Heap Page, Tablespace, Lock Manager,
    Deadlock Detector, Transaction Manager, MVCC Snapshot, Write-Ahead Log, Checkpointer, Vacuum, Standby Server,
    Cursor, Result Set, Slow Query Log]
  edges: [connects via, parses, binds, looks up, expands, pushes down, estimates, costs, chooses, caches, executes,
    scans, seeks, filters, joins with, probes, groups by, orders by, spills to, pins, evicts, flushes, locks,
    waits for, commits, aborts, replays, reclaims, fetches, tuples, row count, selectivity, parameters, dirty pages,
    log records, join keys, page request, on cache hit, if indexed, on conflict, outer side, inner side, streams to,
    gathers]
  groups: [Session Layer, Parsing, Planner, Operators, Storage Engine, Concurrency Control, Durability, Housekeeping]
  process:
    - phase: Parsing
      summary: Parse the query
      by: Parser
      steps:
        - {input: Receive the SQL text, data: SQL text}
        - Build the parse tree
        - {question: "Syntax valid?", if_no: [Return a syntax error], then: stop}
        - {step: Normalize the literals, optional: true}
    - phase: Binding
      summary: Resolve the names
      by: Parser
      steps:
        - Open the catalog
        - together: [Look up the tables, Look up the columns]
        - Bind the names
        - {question: "All names found?", if_no: [Return an unknown name error], then: stop}
        - {question: "User has permission?", if_no: [Deny access], then: stop}
        - {question: "Any views?", if_yes: [Expand them]}
    - phase: Planning
      summary: Plan the query
      by: Planner
      steps:
        - {question: "Statistics fresh?", if_no: [Sample the tables]}
        - {step: Cost the next join order, unrolled: Cost each join order}
        - {question: "All orders tried?", then: retry, back_to: Cost the next join order}
        - Keep the cheapest
        - phase: Join Method
          summary: Choose a join method
          steps:
            - Estimate the input sizes
            - {question: "What are the inputs like?", branches: {Small: Choose a nested loop,
                Large: Choose a hash join, Sorted: Choose a merge join}}
    - phase: Execution
      summary: Execute the plan
      by: Executor
      steps:
        - Take a snapshot
        - {step: Fetch the next page, unrolled: Fetch each page in turn}
        - {question: "Page in memory?", if_no: [Read it from disk]}
        - Filter and join its rows
        - {question: "All pages read?", then: retry, back_to: Fetch the next page}
        - {question: "Order requested?", if_yes: [Sort the rows]}
    - phase: Result
      summary: Return the result
      by: Executor
      steps:
        - Format the rows
        - {output: Send the result set, data: Result set}
        - Release the snapshot
        - {question: "Finished quickly?", if_no: [Write it to the slow query log]}

- name: agile sprint cycle
  nodes: [Product Vision, Roadmap, Epic, User Story, Persona, Acceptance Criteria, Product Backlog, Refinement,
    Story Points, Planning Poker, Definition of Ready, Team Capacity, Velocity, Sprint Planning, Sprint Goal,
    Sprint Backlog, Task Board, To Do, In Progress, In Review, Done, WIP Limit, Daily Standup, Impediment, Spike,
    Wireframe, Pair Programming, Technical Debt, Subtask, Burndown Chart, Definition of Done, Increment, Demo,
    Stakeholder Feedback, Retrospective, Action Items, Working Agreement, Carryover, Release Plan, Timebox,
    Dependency Map, Story Map, Cycle Time, Acceptance Test]
  edges: [splits into, prioritizes, refines, estimates, commits to, pulls from, moves to, blocked by, unblocks, raises,
    clarifies, accepts, rejects, demos, informs, forecasts, caps, tracks, burns down, carries over, defers, swaps for,
    pairs on, reviews, satisfies, inspects, improves, votes on, sketches, pays down, top items, remaining work,
    new ideas, open questions, lessons learned, daily, every two weeks, if too large, if unfinished, when ready,
    scope change, depends on, aligns with, delivers]
  groups: [Discovery, Backlog Care, Commitment, Daily Work, Ceremonies, Team Metrics, Delivery, Improvement]
  process:
    - phase: Backlog Refinement
      summary: Refine the backlog
      by: Product Owner
      steps:
        - {input: Collect customer feedback, data: Customer feedback, optional: true}
        - Write the user stories
        - {step: Estimate them, by: Developers}
        - {question: "All small enough?", if_no: [Split the large ones], then: retry, back_to: Estimate them}
        - Rank the stories
    - phase: Sprint Planning
      summary: Plan the sprint
      by: Scrum Master
      steps:
        - Work out the team's capacity
        - {step: Set the sprint goal, by: Product Owner}
        - {step: Select the stories, by: Developers}
        - {question: "Do they fit?", if_no: [Drop the lowest ones]}
        - {step: Break them into tasks, optional: true, by: Developers}
    - phase: Development
      summary: Build the stories
      by: Developers
      steps:
        - {step: Pick the next story, unrolled: Pick each story in turn}
        - {question: "Free of blockers?", if_no: [{step: Have the blocker removed, by: Scrum Master}]}
        - together: [Write the code, Write the tests]
        - Review and merge it
        - {question: "Sprint over?", then: retry, back_to: Pick the next story}
        - {step: Update the burndown chart, optional: true, by: Scrum Master}
    - phase: Sprint Review
      summary: Review the sprint
      by: Product Owner
      steps:
        - {step: Demonstrate the work, by: Developers}
        - {question: "All stories accepted?", if_no: [Return the rest to the backlog]}
        - {question: "Ready to ship?", if_yes: [{step: Release the increment, by: Developers}]}
        - Note the stakeholders' comments
        - {output: Send the sprint report, data: Sprint report, optional: true}
    - phase: Retrospective
      summary: Hold the retrospective
      by: Scrum Master
      steps:
        - Gather what went well and badly
        - phase: Improvement
          summary: Agree on one improvement
          steps:
            - Vote on the biggest problem
            - {question: "What is it?", branches: {Quality: Agree to pair more, Interruptions: Set focus hours,
                Unclear stories: Add a refinement session}}
        - Record the actions
        - {step: Thank the team, optional: true}

- name: web browser page rendering
  nodes: [Address Bar, URL Parser, Browser Process, Network Stack, HTTP Cache, Cookie Jar, Service Worker,
    Renderer Process, Byte Decoder, HTML Tokenizer, Tree Builder, Preload Scanner, DOM, CSS Parser, Stylesheet, CSSOM,
    Selector Matcher, Computed Style, Script Engine, JIT Compiler, Garbage Collector, Event Loop, Microtask Queue,
    Web Worker, Local Storage, Layout Tree, Box Model, Font Loader, Text Shaper, Image Decoder, Viewport, Paint,
    Display List, Layer Tree, Compositor, Tile Rasterizer, GPU Process, Screen, Hit Testing, Scroll Handler,
    Accessibility Tree, Iframe, Session History, Developer Tools]
  edges: [navigates to, fetches, intercepts, revalidates, decodes, tokenizes, appends to, preloads, blocks, defers,
    matches, cascades to, inherits from, mutates, executes, compiles, collects, enqueues, measures, reflows, repaints,
    shapes, rasterizes, composites, scrolls, bubbles to, exposes, embeds, inspects, posts message, response bytes,
    start tags, style rules, glyphs, bitmaps, box geometry, draw commands, on click, on resize, on load, if cached,
    if dirty, next frame, stores in]
  groups: [Navigation, Resource Loading, Parsing, Styling, Scripting, Layout, Graphics, Interaction]
  process:
    - phase: Navigation
      summary: Fetch the page
      by: Network Process
      steps:
        - {input: Read the address, data: Address}
        - Connect to the server
        - {question: "Certificate valid?", if_no: [Show a security warning], then: stop}
        - Request the document
        - {question: "Final response?", if_no: [Follow the redirect], then: retry, back_to: Request the document}
        - {question: "Page found?", if_no: [Show an error page], then: stop}
    - phase: Parsing
      summary: Parse the page
      by: Main Thread
      steps:
        - {question: "Compressed?", if_yes: [Decompress it]}
        - Tokenize the HTML
        - together: [Build the DOM, {step: Fetch the style sheets, by: Network Process}, {step: Fetch the images,
            by: Network Process}]
        - Finish the document
        - {question: "Any scripts?", if_yes: [Run them]}
    - phase: Styling
      summary: Compute the styles
      by: Main Thread
      steps:
        - {question: "Style sheets loaded?", if_no: [Wait for them], then: wait}
        - Match the selectors
        - {question: "Dark mode on?", if_yes: [Apply the dark rules]}
        - Resolve the cascade
    - phase: Layout
      summary: Lay out the page
      by: Main Thread
      steps:
        - phase: Breakpoints
          summary: Choose the column layout
          steps:
            - Measure the viewport
            - {question: "How wide?", branches: {Narrow: Use one column, Medium: Use two columns,
                Wide: Use three columns}}
        - {question: "Web fonts ready?", if_no: [Use a fallback font]}
        - Break the text into lines
        - Position the boxes
    - phase: Painting
      summary: Paint the page
      by: Compositor
      steps:
        - Record the paint commands
        - {step: Split the page into layers, optional: true}
        - {step: Rasterize the next tile, unrolled: Rasterize the visible tiles}
        - {question: "All visible tiles done?", then: retry, back_to: Rasterize the next tile}
        - {output: Display the frame, data: Frame}

- name: container orchestration
  nodes: [Manifest, CLI, API Server, Admission Webhook, Cluster State Store, Namespace, Resource Quota, Deployment,
    Replica Set, Stateful Set, Cron Job, Controller Manager, Scheduler, Affinity Rule, Taint, Node Pool, Worker Node,
    Node Agent, Container Runtime, Image Registry, Pod, Init Container, Sidecar, Config Map, Secret, Service Account,
    Volume Claim, Persistent Volume, Storage Class, Network Plugin, Service, Endpoint List, Cluster DNS, Ingress,
    Load Balancer, Network Policy, Readiness Probe, Liveness Probe, Metrics Server, Pod Autoscaler, Cluster Autoscaler,
    Disruption Budget, Log Collector, Event Stream]
  edges: [applies, admits, mutates, stores in, watches, reconciles, owns, creates, schedules on, binds, tolerates,
    pulls from, starts, restarts, mounts, injects, claims, provisions, selects, exposes, routes to, resolves, probes,
    scrapes, scales up, scales down, cordons, drains, evicts, limits, isolates, desired state, pod spec, heartbeat,
    cpu usage, replica count, image tag, if pending, when ready, on crash, out of memory, runs before, tails,
    rolls over]
  groups: [Control Plane, Workloads, Compute, Storage, Cluster Networking, Configuration, Scaling, Observability]
  process:
    - phase: Admission
      summary: Admit the workload
      by: API Server
      steps:
        - {input: Receive the manifest, data: Manifest}
        - {question: "Caller authorized?", if_no: [Reject the request], then: stop}
        - {question: "Resource limits set?", if_no: [Apply the defaults]}
        - {question: "Within the quota?", if_no: [Refuse the workload], then: stop}
        - Store the desired state
    - phase: Scheduling
      summary: Schedule the pod
      by: Scheduler
      steps:
        - Filter the nodes
        - {question: "Any node fits?", if_no: [Add a node to the cluster], then: retry, back_to: Filter the nodes}
        - Score the nodes
        - {step: Prefer an emptier zone, optional: true}
        - Bind the pod to the best one
    - phase: Pod Setup
      summary: Prepare the pod
      by: Node Agent
      steps:
        - Create the sandbox
        - together: [Set up the network, Mount the volumes]
        - Look for the image
        - {question: "Image on the node?", if_no: [Pull it from the registry]}
        - {question: "Needs secrets?", if_yes: [Inject them]}
    - phase: Startup
      summary: Start the containers
      by: Node Agent
      steps:
        - {question: "Any init containers?", if_yes: [Run them first]}
        - Start the main container
        - {question: "Still running?", if_no: [Back off for a while], then: retry, back_to: Start the main container}
        - {question: "Readiness probe passes?", if_no: [Wait five seconds], then: wait}
        - Mark the pod as ready
    - phase: Exposure
      summary: Expose the service
      by: API Server
      steps:
        - Add the pod to the endpoints
        - phase: Service Type
          summary: Give the service an address
          steps:
            - Read the service definition
            - {question: "Who may reach it?", branches: {Cluster only: Assign an internal address,
                Internet: Create a load balancer, Office: Open a node port}}
        - Route traffic to the pod
        - {output: Emit a rollout event, data: Rollout event, optional: true}
