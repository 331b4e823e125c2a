/* Brings the people of a list into one class, or into several. */
#pragma once

#include "jobs/worker.h"

struct class_import {
    struct phrase name; /* of the class, which is made if need be */
    int count;
    struct person people[CLASS_SIZE_MAX];
};

/* Each class must have another name, and at most CLASS_SIZE_MAX people. */
struct import {
    struct job job;
    int count;
    struct class_import classes[];
};

size_t import_size(int count);
/* The caller fills in the classes, and frees the job. Returns NULL without memory. */
struct import *job_import(int count);
/* Does the job at once. If any class would pass a limit, none is imported. */
bool import_run(const struct import *import, struct store *store, struct message *message);
